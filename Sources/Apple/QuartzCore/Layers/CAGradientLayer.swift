internal import Lamina
import LaminaRuntime

public enum CAGradientLayerType: Sendable { case axial, radial, conic }

open class CAGradientLayer: CALayer {
  open var colors: [Any]? { didSet { changed("colors", from: oldValue) } }
  open var locations: [NSNumber]? { didSet { changed("locations", from: oldValue) } }
  open var startPoint = CGPoint(x: 0.5, y: 0) { didSet { changed("startPoint", from: oldValue) } }
  open var endPoint = CGPoint(x: 0.5, y: 1) { didSet { changed("endPoint", from: oldValue) } }
  open var type = CAGradientLayerType.axial

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer(and: [
    "colors": LayerProperty(optional: \CAGradientLayer.colors) { $0.colors },
    "locations": LayerProperty(optional: \CAGradientLayer.locations) { $0.numbers.values.map(NSNumber.init(value:)) },
    "startPoint": .point(\CAGradientLayer.startPoint),
    "endPoint": .point(\CAGradientLayer.endPoint),
  ])

  override func ownContent() -> Layer? {
    let colors = LayerValue(colors).colors.map(\.core)
    guard !colors.isEmpty else { return nil }
    let gradient = CoreGradient(colors, at: locations?.map(\.doubleValue))
    let paint = unitPaint(of: gradient).applying(Transform2D(scaleX: bounds.width, y: bounds.height))
    return Layer(frame: Rect(bounds), content: .path(outline(), fill: paint))
  }

  private func unitPaint(of gradient: CoreGradient) -> Paint {
    let start = Point(startPoint)
    let reach = Point(endPoint) - start
    switch type {
    case .axial:
      return .linearGradient(gradient, from: start, to: Point(endPoint))
    case .radial:
      let ellipse = Transform2D(translation: start).scaledBy(x: abs(reach.x), y: abs(reach.y))
      return Paint.radialGradient(gradient, center: .zero, radius: 1).applying(ellipse)
    case .conic:
      return .conicGradient(gradient, center: start, angle: .radians(atan2(reach.y, reach.x)))
    }
  }
}
