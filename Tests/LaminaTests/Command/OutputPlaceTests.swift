import Lamina
import Testing

@Suite struct OutputPlaceTests {
  let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.write("s.json", #"{"size": [8, 8], "duration": 0.2, "background": "red"}"#.utf8)
    try folder.run("lamina render s.json -o wanted.png")
  }

  func expectSuccess(_ script: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    let result = try folder.run("set -eo pipefail; " + script)
    #expect(result.status == 0, "\(result)", sourceLocation: sourceLocation)
  }

  @Test(arguments: ["lamina render s.json -o link >got", "lamina render s.json -o link | cat >got"])
  func aLinkToStandardOutputGetsThePicture(command: String) throws {
    try expectSuccess("ln -s /proc/self/fd/1 link; \(command); cmp got wanted.png; test -L link")
  }

  @Test func standardOutputKeepsItsPlaceInItsFile() throws {
    try expectSuccess(
      """
      ln -s /proc/self/fd/1 link; { echo a; lamina render s.json -o link; echo b; } >got
      cmp got <(echo a; cat wanted.png; echo b)
      exec 3>gone 4<gone; rm gone; lamina render s.json -o link >&3; cmp - wanted.png <&4; test -L link
      """)
  }

  @Test func aDiffPictureOnStandardOutputStandsAlone() throws {
    try expectSuccess("ln -s /proc/self/fd/1 link; lamina diff wanted.png wanted.png -o link >got")
    #expect(try folder.read("got").suffix(8).starts(with: "IEND".utf8))
  }

  @Test func linksAreFollowedThoughTheyDangle() throws {
    try expectSuccess(
      """
      mkdir a; ln -s a/second.png first.png; ln -s ../new/real.png a/second.png; lamina render s.json -o first.png
      cmp new/real.png wanted.png; test -L first.png; test -L a/second.png
      """)
  }

  @Test func aLoopOfLinksIsAnError() throws {
    let result = try folder.run("ln -s loop.png loop.png; lamina render s.json -o loop.png")
    #expect(result.status == 2 && Files.target(ofLink: folder["loop.png"]) == "loop.png")
  }

  @Test func aReplacedFileKeepsItsOwnerAndMode() throws {
    // Only root can give a file away; for anyone else this tries the mode alone.
    try expectSuccess(
      """
      : >o.png; chmod 640 o.png; chown 1234:5678 o.png || true; before=$(stat -c '%u %g %a' o.png)
      lamina render s.json -o o.png; cmp o.png wanted.png; test "$(stat -c '%u %g %a' o.png)" = "$before"
      """)
  }

  @Test(.needsFFmpeg, arguments: ["mp4", "gif"]) func videoOnAnAwkwardHost(suffix: String) throws {
    // Root may write any file, so it gives that power up.
    let plainUser = geteuid() == 0 ? "setpriv --bounding-set -dac_override" : ""
    try expectSuccess(
      """
      lamina render s.json -o wanted.\(suffix); : >o.\(suffix); chmod 444 o.\(suffix)
      TMPDIR=/none \(plainUser) env --ignore-signal=CHLD lamina render s.json -o o.\(suffix)
      test "$(stat -c '%s %a' o.\(suffix))" = "$(stat -c '%s 444' wanted.\(suffix))"
      """)
  }

  @Test(.needsFFmpeg, arguments: ["mp4", "gif"]) func videoToAStreamGoesThroughTMPDIR(suffix: String) throws {
    try expectSuccess(
      """
      mkdir tmp; ln -s /proc/self/fd/1 link.\(suffix); TMPDIR=tmp lamina render s.json -o link.\(suffix) | cat >got
      lamina render s.json -o wanted.\(suffix); cmp got wanted.\(suffix); rmdir tmp
      """)
    #expect(try folder.run("TMPDIR=tmp lamina render s.json -o link.\(suffix)").errors.contains("file in tmp"))
  }
}
