import Lamina
import Testing

/// Frames reuse commands, bitmaps and pixels of earlier ones. None of that may show.
@Suite struct RedrawTests {
  static func layer(_ dice: inout Dice, depth: Int) -> String {
    func frame() -> String {
      "[\(dice.roll(-20, 150)), \(dice.roll(-20, 150)), \(dice.roll(5, 120)), \(dice.roll(5, 120))]"
    }
    let still = [
      #""blur": 3"#, #""opacity": 0.7"#, #""shadow": {"offset": [5, 9]}"#, #""clip": true"#,
      #""blendMode": "multiply""#,
      #""backdrop": "blur(4)""#, #""effects": "sepia(1) drop-shadow(3 3 2 red)""#, #""compositing": "xor""#,
      #""compositing": "destination-in""#, #""extrude": {}, "transform": "isometric()""#, #""preserve3D": true"#,
      #""mask": {"shape": "circle"}"#, #""rasterize": 0.5"#, #""border": {"paint": {"image": "tile.png"}}"#,
    ]
    let moving = [
      #""frame": {"values": [\#(frame()), \#(frame())], "easing": "steps(3)"}"#, #""opacity": {"values": [0, 1]}"#,
      #""transform": {"values": ["rotate(0)", "rotate(50)"]}"#,
      #""fill": {"values": ["red", "blue"], "times": [0, 0.4]}"#,
    ]
    var keys = [#""frame": \#(frame()), "shape": "capsule", "fill": "hsl(\#(dice.roll(0, 360)) 80% 50% / 0.8)""#]
    if dice.roll() < 0.5 { keys.append(dice.pick(still)) }
    if dice.roll() < 0.2 { keys.append(#""animate": {\#(dice.pick(moving))}"#) }
    if depth > 0, dice.roll() < 0.4 {
      keys.append(#""layers": [\#((0..<3).map { _ in layer(&dice, depth: depth - 1) }.joined(separator: ","))]"#)
    }
    return "{" + keys.joined(separator: ", ") + "}"
  }

  @Test(arguments: 1...32) func everyFrameHasTheBytesOfAStill(seed: Int) throws {
    var dice = Dice(seed: seed)
    var layers = (0..<12).map { _ in Self.layer(&dice, depth: 2) }.joined(separator: ",")
    // A run of plain boxes, of which each frame changes a few.
    for box in 0..<(seed % 4 == 0 ? 40 : 0) {
      let change = #""values": ["red", "blue"], "times": [\#(Double(box) / 41), \#(Double(box + 1) / 41)]"#
      layers +=
        #", {"frame": [\#(box * 37 % 190), \#(box * 5), 9, 9], "background": "red", "animate": {"background": {\#(change)}}}"#
    }
    let background = dice.pick(["white", "transparent"])
    let scene = try scene(
      #"{"size": [200, 200], "background": "\#(background)", "duration": 1, "fps": 8, "layers": [\#(layers)]}"#)
    let folder = try Folder()
    var options = WarningLog().rendering
    options.threads = dice.pick([1, 2, 3])
    options.antialias = seed > 24 ? .exact : .area
    options.dither = seed > 24
    try scene.write(toFile: folder["%d.png"], options: options)
    for number in 0..<8 {
      #expect(
        try folder.read("\(number).png") == scene.render(time: Double(number) / 8, options: options).pngData(),
        "frame \(number)")
    }
    options.frames = 3...5
    try scene.write(toFile: folder["shard%d.png"], options: options)
    for number in 3...5 { #expect(try folder.read("shard\(number).png") == folder.read("\(number).png")) }
  }

  @Test func anAnimatedPNGDoesNotDependOnTheThreads() throws {
    let scene = try Scene(contentsOfFile: stored + "/v1.1/effects.json")
    let folder = try Folder()
    for threads in [1, 4] {
      try scene.write(toFile: folder["\(threads).apng"], options: RenderOptions(threads: threads))
    }
    #expect(try folder.read("1.apng") == folder.read("4.apng"))
  }

  @Test func aPercentageFollowsItsParentsSize() throws {
    let layers = """
      {"animate": {"frame": {"values": [[0, 0, 10, 10], [0, 0, 50, 10]]}},
       "layers": [{"background": "red", "transform": "translateX(100%)"}]}
      """
    #expect(try draw(100, layers: layers, time: 0.5).inkBounds.numbers == [30, 0, 30, 10])
  }
}
