internal import Lamina
import LaminaRuntime

/// The value of a layer's property, in a form that can be mixed.
enum LayerValue: Equatable {
  case numbers([Double])
  case transform(Transform3D)
  case path(CorePath)
  case image(CGImage)
  case none

  private static let channelsInColor = 4

  init(_ value: Any?) {
    switch value {
    case let value as LayerValue: self = value
    case let number as any BinaryFloatingPoint: self = .numbers([Double(number)])
    case let number as any BinaryInteger: self = .numbers([Double(number)])
    case let flag as Bool: self = .numbers([flag ? 1 : 0])
    case let number as NSNumber: self = .numbers([number.doubleValue])
    case let point as CGPoint: self = .numbers([point.x, point.y])
    case let size as CGSize: self = .numbers([size.width, size.height])
    case let rect as CGRect: self = .numbers([rect.origin.x, rect.origin.y, rect.size.width, rect.size.height])
    case let color as CGColor: self = .numbers([color.core.red, color.core.green, color.core.blue, color.core.opacity])
    case let transform as CATransform3D: self = .transform(transform.core)
    case let path as CGPath: self = .path(path.core)
    case let image as CGImage: self = .image(image)
    case let boxed as NSValue: self.init(boxed.unboxed)
    case let list as [Any]: self = .numbers(list.flatMap { LayerValue($0).numbers.values })
    case nil: self = .none
    case let other?:
      Device.current.warn("a layer cannot take a value of type \(type(of: other))")
      self = .none
    }
  }

  var numbers: AnimatableVector { if case .numbers(let values) = self { AnimatableVector(values) } else { .zero } }
  var transform: Transform3D { if case .transform(let transform) = self { transform } else { .identity } }
  var path: CGPath? { if case .path(let path) = self { CGPath(core: path) } else { nil } }
  var image: CGImage? { if case .image(let image) = self { image } else { nil } }

  var number: Double { vector().x }
  var point: CGPoint { CGPoint(x: vector().x, y: vector().y) }
  var size: CGSize { CGSize(width: point.x, height: point.y) }
  var rect: CGRect { CGRect(origin: point, size: CGSize(width: vector().z, height: vector().w)) }

  var colors: [CGColor] {
    stride(from: 0, to: numbers.values.count, by: Self.channelsInColor).map { start in
      let channels = vector(from: start)
      return CGColor(red: channels.x, green: channels.y, blue: channels.z, alpha: channels.w.clamped(0, 1))
    }
  }

  /// Four of its numbers. Those that are missing count as zero.
  func vector(from start: Int = 0) -> Vector4 {
    var vector = Vector4.zero
    for (index, value) in zip(vector.indices, numbers.values.dropFirst(start)) { vector[index] = value }
    return vector
  }

  func mixed(with other: LayerValue, _ fraction: Double) -> LayerValue {
    switch (self, other) {
    case (.transform(let start), .transform(let end)): .transform(start.interpolated(to: end, fraction: fraction))
    case (.path(let start), .path(let end)): .path(start.interpolated(to: end, fraction: fraction))
    case (.numbers, _), (_, .numbers): .numbers(numbers.interpolated(to: other.numbers, fraction: fraction).values)
    default: fraction < 0.5 ? self : other
    }
  }

  func adding(_ other: LayerValue, times factor: Double = 1) -> LayerValue {
    switch (self, other) {
    case (.transform(let own), .transform(let next)):
      let step = factor < 0 ? next.inverted() : next
      return .transform(step?.concatenating(own) ?? own)
    case (_, .numbers):
      return .numbers((numbers + other.numbers.scaled(by: factor)).values)
    default:
      return other
    }
  }
}

extension AnimatableVector {
  var length: Double { values.reduce(0) { $0 + $1 * $1 }.squareRoot() }

  func scaled(by factor: Double) -> AnimatableVector { AnimatableVector(values.map { $0 * factor }) }
}
