import Lamina
import Testing

@Suite struct MockupTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  func mockUp(width: Int, height: Int, _ options: String) throws -> (shot: Image, result: Image) {
    var dice = Dice(seed: width)
    let shot = try Image(width: width, height: height) { _, _ in
      Image.Pixel(red: UInt8(dice.roll(0, 255)), green: UInt8(dice.roll(0, 255)), blue: UInt8(dice.roll(0, 255)))
    }
    try folder.write("shot.png", shot.pngData())
    let result = try folder.run("lamina mockup shot.png \(options) -o o.png")
    #expect(result.status == 0 && result.errors == "", "\(result)")
    return (shot, try Image(contentsOfFile: folder["o.png"]))
  }

  @Test(arguments: [(90, 195), (120, 160), (192, 120)])
  func fromTheFrontTheScreenIsTheScreenshot(width: Int, height: Int) throws {
    let (shot, result) = try mockUp(width: width, height: height, "--pose front")
    let middle = (x: width / 2, y: height / 2)
    let found = try #require(result.places.first { result[$0.x, $0.y] == shot[middle.x, middle.y] })
    // The corners are rounded, and a camera may lie over the top.
    let inner = shot.places.filter { (12..<height - 12).contains($0.y) && (1..<width - 1).contains($0.x) }
    #expect(inner.allSatisfy { result[$0.x - middle.x + found.x, $0.y - middle.y + found.y] == shot[$0.x, $0.y] })
  }

  @Test(arguments: ["phone", "tablet", "laptop"], ["left", "right", "isometric"])
  func nothingIsCropped(device: String, pose: String) throws {
    let image = try mockUp(width: 120, height: 160, "--device \(device) --pose \(pose) --shadow --reflection").result
    let rim = image.places.filter { $0.x % (image.width - 1) == 0 || $0.y % (image.height - 1) == 0 }
    #expect(image.area > 5000 && rim.allSatisfy { image[$0.x, $0.y].alpha <= 2 })
  }

  @Test(arguments: [(2, 3), (1, 1), (5, 2)]) func norIsATinyOne(width: Int, height: Int) throws {
    let image = try mockUp(width: width, height: height, "--width 300").result
    let rim = image.places.filter { $0.x % (image.width - 1) == 0 || $0.y % (image.height - 1) == 0 }
    #expect(image.area > 1000 && rim.allSatisfy { image[$0.x, $0.y].alpha == 0 })
  }

  @Test(.needsText) func aCaptionIsAddedBelow() throws {
    let plain = try mockUp(width: 180, height: 390, "").result
    let image = try mockUp(width: 180, height: 390, "--caption '<b>{{Hello}}</b>'").result
    #expect(image.width == plain.width && image.inkBounds.maxY > Double(plain.height))
  }

  @Test func anAnimationIsOneTurn() throws {
    let still = try mockUp(width: 45, height: 98, "--time 0").result
    try folder.run("lamina mockup shot.png --duration 1 --fps 4 -o turn/%d.png")
    let frames = try (0..<4).map { try Image(contentsOfFile: folder["turn/\($0).png"]) }
    #expect(frames[0] == still && frames[2].largestDifference(from: still) > 100)
    #expect(try folder.run("lamina mockup shot.png --pose top -o o.png").errors.contains("isometric"))
  }
}
