import Lamina

/// A screen behind glass, in a metal body. The screen's top left is the origin.
struct Slab {
  /// In hundredths of the screen's shorter side.
  struct Shape {
    let screenRadius, bezel, rim, depth, bevel: Double

    static let phone = Shape(screenRadius: 11.5, bezel: 2.7, rim: 1.5, depth: 10.5, bevel: 2.2)
    static let tablet = Shape(screenRadius: 2.2, bezel: 4.4, rim: 0.6, depth: 3.8, bevel: 0.8)
    static let lid = Shape(screenRadius: 0.9, bezel: 2.6, rim: 0.45, depth: 1.9, bevel: 0.6)
  }

  let shape: Shape
  let finish: Color
  let unit: Double
  let screen, body: Rect
  private let screenshot: Image
  private let hasGlare: Bool

  var depth: Double { shape.depth * unit }
  var radius: Double { (shape.screenRadius + shape.bezel + shape.rim) * unit }

  init(_ screenshot: Image, _ shape: Shape, finish: Color, hasGlare: Bool) {
    self.screenshot = screenshot
    self.shape = shape
    self.finish = finish
    self.hasGlare = hasGlare
    screen = Rect(size: screenshot.size)
    unit = min(screen.width, screen.height) / 100
    body = screen.outset(by: (shape.bezel + shape.rim) * unit)
  }

  var layers: [Layer] {
    let glassBox = screen.outset(by: shape.bezel * unit)
    let glassRadius = radius - shape.rim * unit
    // The glass stands a little proud of the metal.
    let proud = shape.rim * unit / 3
    let metal = Layer.block(
      body, radius: radius, z: -proud, depth: depth - proud, bevel: shape.bevel * unit, color: finish, .rim)
    let glass = Layer.block(
      glassBox, radius: glassRadius, z: 0, depth: depth / 2, bevel: proud * 1.5, color: Color(hex: 0x050506), .glass)
    let picture = Layer(frame: screen) {
      $0.content = .image(screenshot)
      $0.cornerRadius = shape.screenRadius * unit
      $0.cornerCurve = .continuous
    }
    let lens = 0.32 * min(shape.bezel, 3) * unit
    let camera = Layer.plate(
      Rect(x: screen.midX - lens, y: -shape.bezel * unit / 2 - lens, width: 2 * lens, height: 2 * lens), radius: lens,
      z: 0,
      color: Color(hex: 0x27304A), .glass)
    var glare = Layer.plate(screen, radius: shape.screenRadius * unit, z: 0, color: .white, .chrome)
    glare.opacity = 0.05
    return [metal, glass]
      + ([picture, camera] + (hasGlare ? [glare] : [])).map { $0.with { $0.isDoubleSided = false } }
  }
}

extension Rect {
  func outset(by margin: Double) -> Rect { insetBy(dx: -margin, dy: -margin) }
}
