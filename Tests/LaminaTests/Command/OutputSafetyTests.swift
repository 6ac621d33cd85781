import Lamina
import Testing

@Suite struct OutputSafetyTests {
  /// Runs a script that fails to replace a file.
  func expectKept(
    _ name: String, status: Int32 = 2, cause: String, _ script: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let folder = try Folder()
    try folder.write("out/" + name, [1, 2, 3])
    let result = try folder.run(script)
    #expect(
      result.status == status && (cause.isEmpty || result.errors.contains(cause)), "\(result)",
      sourceLocation: sourceLocation)
    #expect(try folder.read("out/" + name) == [1, 2, 3], sourceLocation: sourceLocation)
    if status != 137 { #expect(try folder.run("ls -A out").output == name + "\n", sourceLocation: sourceLocation) }
  }

  @Test func noRoomForTheFile() throws {
    try expectKept("a.png", cause: "cannot write", "ulimit -f 4; lamina demo flower -o out/a.png")
  }

  /// The limit on a file's size stands in for a full disk, which only root could make.
  @Test(.needsFFmpeg, arguments: ["mp4", "webm", "gif"]) func noRoomForAVideo(suffix: String) throws {
    try expectKept("a." + suffix, cause: "ffmpeg", "ulimit -f 8; lamina demo cube --fps 5 -o out/a.\(suffix)")
  }

  @Test func ffmpegsWordsOutrankItsStatus() throws {
    let liar = """
      printf '#!/bin/bash\\ncat >/dev/null; last=${!#}; echo half >"${last#file:}"; echo [error] No space >&2' >ffmpeg
      chmod +x ffmpeg
      """
    try expectKept("a.mp4", cause: "ffmpeg failed: No space", liar + "; PATH=$PWD:$PATH lamina demo morph -o out/a.mp4")
  }

  @Test func aFailureShowsThoughTheHostIgnoresItsChildren() throws {
    let crash =
      #"printf '#!/bin/bash\ncat >/dev/null; last=${!#}; echo half >"${last#file:}"' >ffmpeg; chmod +x ffmpeg"#
    try expectKept(
      "a.mp4", cause: "ffmpeg failed",
      crash + "; PATH=$PWD:$PATH env --ignore-signal=CHLD lamina demo morph -o out/a.mp4")
  }

  @Test func aFullDeviceAndAClosedPipe() throws {
    try expectKept("a.png", cause: "No space left", "lamina demo flower -o - >/dev/full")
    try expectKept("a.png", cause: "Broken pipe", "set -o pipefail; lamina demo flower --scale 4 -o - | true")
  }

  @Test func aMissingOrFailingFFmpeg() throws {
    try expectKept("a.gif", cause: "apt-get install ffmpeg", "PATH=/none $(which lamina) demo morph -o out/a.gif")
    let broken =
      #"printf '#!/bin/bash\nlast=${!#}; echo half >"${last#file:}"; echo no codec >&2; exit 1' >ffmpeg; chmod +x ffmpeg"#
    try expectKept(
      "a.mp4", cause: "ffmpeg failed: no codec", broken + "; PATH=$PWD:$PATH lamina demo morph -o out/a.mp4")
  }

  @Test(arguments: [("INT", 130), ("TERM", 143), ("KILL", 137)]) func aSignal(name: String, status: Int32) throws {
    let script = """
      set -m; lamina demo cube --fps 10000 -o out/a.apng &
      for _ in {1..600}; do [ -s out/.lamina-* ] && break; sleep 0.1; done; kill -\(name) $!; wait $!; exit $?
      """
    try expectKept("a.apng", status: status, cause: "", script)
  }
}
