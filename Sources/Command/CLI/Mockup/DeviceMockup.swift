import Lamina

/// A screenshot on a device, in a studio. A point of the scene is a pixel of the screenshot.
struct DeviceMockup {
  enum Pose: String, CaseIterable {
    case front, left, right, isometric
  }

  /// Nil goes by the screenshot's shape.
  var kind: Hardware.Kind?
  var pose = Pose.left
  var finish = Color(hex: 0xC4C0BA)
  var hasShadow = false
  var hasReflection = false
  var caption: String?
  var background: Color?
  /// Nil for a still.
  var turnDuration: Double?

  func scene(of screenshot: Image) -> Scene {
    let kind = kind ?? Hardware.Kind(showing: screenshot.size)
    let isSquareOn = pose == .front && turnDuration == nil
    let device = Hardware(kind, showing: screenshot, finish: finish.opaque, isSquareOn: isSquareOn)
    let standing = pose == .isometric && kind != .laptop ? device.lyingDown : .identity
    let yaw = Angle.degrees([.left: -26, .right: 26, .isometric: -40][pose] ?? 0).radians
    @Sendable func placement(turns: Double) -> Transform3D {
      standing.concatenating(Transform3D(rotationAngle: yaw + 2 * .pi * turns, x: 0, y: 1, z: 0))
    }

    var showcase = Showcase()
    showcase.hasShadow = hasShadow
    showcase.hasReflection = hasReflection
    showcase.pitch = .degrees(pose == .isometric ? 35 : isSquareOn ? 0 : kind == .laptop ? 12 : 7)
    if pose == .isometric { showcase.distance = 12 }
    let turns = turnDuration == nil ? [0] : (0..<48).map { Double($0) / 48 }
    let hull = turns.flatMap { turn in device.hull.map { $0.applying(placement(turns: turn)).vector } }
    let shot = showcase.shot(of: hull, pin: device.screenCorner.vector)

    let caption = caption.map { captionLayer($0, under: shot.size) }
    let size = Size(width: shot.size.width, height: caption?.frame?.maxY ?? shot.size.height)
    let duration = turnDuration ?? 0
    return Scene(size: size, duration: duration) { time in
      let turned = Layer.group(
        device.layers, transform: placement(turns: duration > 0 ? Self.lingering(time / duration) : 0))
      return Layer(sublayers: [shot.layer(showing: turned)] + (caption.map { [$0] } ?? []))
    }
  }

  /// A turn that is slow while the screen shows, and quick round the back.
  private static func lingering(_ share: Double) -> Double { share - 0.6 * sin(2 * .pi * share) / (2 * .pi) }

  private func captionLayer(_ text: String, under picture: Size) -> Layer {
    var style = TextStyle()
    style.base.font = Font(
      source: .families(["Inter", "sans-serif"]), size: min(picture.width / 15, picture.height / 22)
    ).weight(.semibold)
    style.alignment = .top
    style.lineLimit = 2
    style.minimumScale = 0.5
    let isOnDark = background.map { $0.opacity > 0.5 && $0.linear.dot(Vector3(0.21, 0.72, 0.07)) < 0.2 } ?? false
    let ink = Paint.color(Color(hex: isOnDark ? 0xF4F5F7 : 0x1B1D22))
    let height = (style.base.font.size * 2.8).rounded()
    return Layer(
      frame: Rect(x: picture.width * 0.06, y: picture.height, width: picture.width * 0.88, height: height),
      content: Layer.Content(.figure(.text(StyledText(text, style: style)), fill: ink, rule: .nonZero, stroke: nil)))
  }
}

extension Color {
  fileprivate var opaque: Color { Color(red: red, green: green, blue: blue) }
}
