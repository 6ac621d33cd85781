import Lamina
import Testing

@Suite struct CommandTests {
  let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.write("s.json", #"{"size": [40, 20], "layers": [{"name": "a", "shape": "circle", "fill": "red"}]}"#.utf8)
  }

  func picture(_ script: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> Image {
    let result = try folder.run(script)
    #expect(result.status == 0 && result.errors == "", "\(result)", sourceLocation: sourceLocation)
    return try Image(contentsOfFile: folder["o.png"])
  }

  @Test func rendersFromAFileOrAPipe() throws {
    let image = try picture("lamina render s.json --scale 2 --set a.fill=blue --background white -o o.png")
    #expect(image.width == 80 && image[40, 20].word == 0xFFFF_0000 && !image.hasAlpha)
    #expect(try picture("cp o.png photo.json; lamina render - -o - <photo.json >o.png") == image)
  }

  @Test(arguments: [
    ("", "a command is needed"), ("rendr", #"did you mean "render""#), ("render s.json", "-o OUT"),
    ("render s.json --scal 2", #""--scale""#),
    ("render none.json -o o.png", "none.json: No such file"), ("render s.json -o o.png --threads 0", "--threads"),
    ("render s.json -o o.tiff", "the formats are"), ("demo cub -o o.png", #""cube""#),
    ("render s.json -o o.png --scale 1e9", "limit"),
    ("isometric o.png -o o.png --depth -1", "--depth: expected a number that is not negative"),
    ("demo cube --frames 900..901 -o %d.png", "no frame 900"),
  ])
  func badInputExitsWithTwoAndLosesNothing(words: String, cause: String) throws {
    try folder.write("o.png", [1])
    let result = try folder.run("lamina " + words)
    #expect(result.status == 2 && result.output == "" && result.errors.contains(cause), "\(result)")
    #expect(try folder.read("o.png") == [1] && folder.names == ["o.png", "s.json"])
  }

  @Test func diffTellsByItsStatus() throws {
    try folder.run(
      "lamina render s.json -o a/x.png; lamina render s.json --set a.fill=#fe0000 -o b/x.png; cp -r a c; cp a/x.png c/y.png"
    )
    let statuses = try [
      "a/x.png c/x.png", "a/x.png b/x.png -o d.png", "a b", "a b --threshold 0.01", "a b --max-pixels 400", "a c",
      "a s.json",
    ]
    .map { try folder.run("lamina diff " + $0).status }
    #expect(statuses == [0, 1, 1, 0, 0, 1, 2])
    #expect(try Image(contentsOfFile: folder["d.png"])[20, 10].word == 0xFF00_00FF)
    #expect(
      try folder.run("lamina diff a c --json").output.contains(#"{"name": "y.png", "match": false, "only_in": "c"}"#))
  }

  @Test func benchReportsItsKernels() throws {
    let output = try folder.run("LAMINA_KERNELS=baseline lamina bench s.json --runs 1 --threads 3").output
    #expect(
      output.contains(
        /^{"render_ms": [\d.]+, "encode_ms": [\d.]+, "png_bytes": \d+, "threads": 3, "kernels": "baseline"/))
  }

  @Test func aMockUpIsNeverCropped() throws {
    try draw(90, 200) { Color.teal }.write(toFile: folder["shot.png"])
    let image = try picture("lamina isometric shot.png --shadow 12 --bezel 5 --corner-radius 9 --depth 30 -o o.png")
    let rim = image.places.filter { $0.x == 0 || $0.y == 0 || $0.x == image.width - 1 || $0.y == image.height - 1 }
    #expect(rim.allSatisfy { image[$0.x, $0.y].alpha == 0 } && image.area > 7000)
    let centred = try picture("lamina isometric shot.png --width 300 --height 500 -o o.png")
    expectNear(
      [Double(centred.width), Double(centred.height), centred.inkBounds.midX, centred.inkBounds.midY],
      [300, 500, 150, 250], within: 1)
  }

  @Test(.needsSVG) func aMorphRunsFromIconToIconAndBack() throws {
    let (play, pause) = (assets + "/icons/play.svg", assets + "/icons/pause.svg")
    try folder.run("lamina morph '\(play)' '\(pause)' --autoreverse --fps 4 -o f/%d.png")
    #expect(try Files.names(in: folder["f"]).count == 8)
    for (frame, icon) in [(0, play), (4, pause)] {
      #expect(
        try Image(contentsOfFile: folder["f/\(frame).png"]).largestDifference(
          from: Scene(contentsOfFile: icon).render()) <= 1)
    }
  }

  @Test(arguments: ["image-border", "fold-menu"]) func aDemoDrawsWithoutItsLabels(name: String) throws {
    let result = try folder.run("LAMINA_WITHOUT=harfbuzz,fontconfig lamina demo \(name) -o o.png")
    #expect(result.status == 0 && result.errors.contains("warning") && result.errors.contains("apt-get install"))
    #expect(try Image(contentsOfFile: folder["o.png"]).width > 300)
  }

  @Test func onlyATerminalShowsProgress() throws {
    let command = "lamina demo cube --width 20 --fps 2 -o a.apng"
    #expect(try folder.run(command).errors == "")
    #expect(try folder.run("script -qec '\(command)' /dev/null").output.contains(/6\/12 frames, \d+:\d\d left/))
  }

  @Test func watchingOutlivesAnErrorAndDrawsTheNextChange() throws {
    let script = """
      wait_for() { for _ in {1..600}; do [ "$(wc -l <log)" -ge $1 ] && return; sleep 0.1; done; }
      : >log; lamina render s.json --watch -o o.png 2>log &
      wait_for 1; sed s/red/blue/ s.json >blue; echo { >bad; mv bad s.json; wait_for 2; mv blue s.json; wait_for 3; kill $!
      """
    expectColor(try picture(script)[20, 10], 0, 0, 255)
  }

  @Test func bashCompletesCommandsAndValues() throws {
    func completions(_ words: String) throws -> String {
      try folder.run(
        "source <(lamina completions bash); COMP_WORDS=(lamina \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lamina; echo -n ${COMPREPLY[@]}"
      ).output
    }
    #expect(
      try ["d", "demo mi", "render --wa", "render --compression s", "preview --ios 1"].map(completions) == [
        "demo diff", "mirror-cube", "--watch", "small", "18",
      ])
  }

  /// Between double quotes, zsh runs what stands in bare backticks.
  @Test func zshRunsNothingOfAnOptionsHelp() throws {
    let script = try folder.run("lamina completions zsh").output
    #expect(script.contains(#"\`list\`"#))
    #expect(!script.replacing(#"\`"#, with: "").contains("`"))
  }

  @Test(arguments: [
    ("shadow.offset", "[[0, 0], [1, 1]]", #"shadow={"color":"blue","blur":0,"offset":[20,0]}"#),
    ("shadow", #"[{"color": "red"}, {"color": "green"}]"#, "shadow.offset=[20,0]"),
  ])
  func aSettingReplacesTheAnimationsThatWouldHideIt(key: String, values: String, setting: String) throws {
    let scene = """
      {"size": [40, 20], "duration": 1, "layers": [{"name": "a", "frame": [0, 0, 20, 20], "background": "black",
        "shadow": {"color": "blue", "blur": 0}, "animate": {"\(key)": {"values": \(values)}}}]}
      """
    try folder.write("s.json", scene.utf8)
    expectColor(try picture("lamina render s.json --set 'a.\(setting)' -o o.png")[30, 10], 0, 0, 255)
  }

  @Test func aValueMayLookLikeTheOptionForHelp() throws {
    #expect(try picture("cp s.json ./-h; lamina render -o o.png -- -h").width == 40)
    #expect(try folder.run("lamina render -h").output.contains("--scale"))
  }

  @Test func theLivePageListsItsDevices() throws {
    #expect(try folder.run("lamina live --device list").output.contains("iphone-se"))
  }
}
