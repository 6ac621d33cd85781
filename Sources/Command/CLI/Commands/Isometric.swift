import Lamina
import LaminaCommand

extension Subcommand {
  static let isometric = Subcommand(
    name: "isometric", usage: "IMAGE -o OUT",
    summary: "Makes a mock-up of a screenshot, sized so that nothing is cropped.", operands: 1...1,
    options: DrawingOptions.options + [
      Option("--depth", "PIXELS", "The thickness (a twentieth of the shorter side)."),
      Option("--corner-radius", "PIXELS", "Rounds the screenshot's corners (0)."),
      Option("--bezel", "WIDTH", "Adds a plain device frame."),
      Option("--shadow", "[BLUR]", "Floats the mock-up above a soft shadow."),
    ]
  ) { arguments in
    let drawing = try DrawingOptions(arguments)
    let input = arguments.operands[0]
    let (depth, blur) = try (arguments.number("--depth", .notNegative), arguments.number("--shadow", .notNegative))
    let (radius, bezel) = try (
      arguments.number("--corner-radius", .notNegative) ?? 0, arguments.number("--bezel", .notNegative) ?? 0
    )
    return try drawing.write(input) { reading in
      let job = Job(threads: reading.threads, deadline: reading.deadline)
      let image = try job.enter { try Image(contentsOfFile: input, limits: reading.limits) }
      let unit = Double(min(image.width, image.height)) / 20
      return mockUp(
        of: image, depth: depth ?? unit, radius: radius, bezel: bezel,
        shadowBlur: arguments.has("--shadow") ? blur ?? unit * 0.8 : nil)
    }
  }
}

private func mockUp(of image: Image, depth: Double, radius: Double, bezel: Double, shadowBlur: Double?) -> Scene {
  let screen = Layer(frame: Rect(x: bezel, y: bezel, width: Double(image.width), height: Double(image.height))) {
    $0.content = .image(image)
    $0.cornerRadius = radius
    $0.cornerCurve = .continuous
  }
  let size = Size(width: Double(image.width) + 2 * bezel, height: Double(image.height) + 2 * bezel)
  var device = screen
  if bezel > 0 {
    device = Layer(sublayers: [screen])
    device.background = .color(Color(hex: 0x3A3D45))
    device.cornerCurve = .continuous
    device.cornerRadius = radius > 0 ? radius + bezel : 0
  }
  device.anchor = .topLeading
  device.transform = .isometric
  device.extrusion = Layer.Extrusion(depth: depth)
  device.shadow = shadowBlur.map {
    Layer.Shadow(color: Color(hex: 0x0B1020, opacity: 0.35), blur: $0, elevation: 2 * $0)
  }

  // The canvas goes round the top, the bottom and the shadow as far as it shows.
  let outline = Path(roundedRect: Rect(size: size), cornerRadius: device.cornerRadius)
  func picture(atDepth depth: Double, spread: Double = 0) -> Rect {
    let drop = Point3D(x: 0, y: 0, z: -depth).applying(.isometric).y
    return outline.applying(Transform2D(scaleX: 1, y: 0.5).rotated(by: .pi / 4)).boundingRect.offsetBy(dx: 0, dy: drop)
      .insetBy(dx: -spread, dy: -spread / 2)
  }
  let parts =
    [picture(atDepth: 0), picture(atDepth: depth)]
    + (device.shadow.map { [picture(atDepth: depth + $0.elevation, spread: 3 * $0.blur)] } ?? [])
  let bounds = Path { for part in parts { $0.addRect(part) } }.boundingRect
  let margin = (max(bounds.width, bounds.height) * 0.02 + 1).rounded(.up)
  let width = (bounds.width + 2 * margin).rounded(.up)
  let height = (bounds.height + 2 * margin).rounded(.up)
  device.frame = Rect(origin: Point(x: width / 2 - bounds.midX, y: height / 2 - bounds.midY), size: size)
  return Scene(width: width, height: height) { Layer(sublayers: [device]) }
}
