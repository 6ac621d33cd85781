internal import Lamina
import LaminaRuntime

/// The value of a layer's property, in a form that can be mixed.
enum LayerValue: Equatable {
  case numbers([Double])
  case transform(Transform3D)
  case path(CorePath)
  case image(CGImage)
  case none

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
    case let path as CGPath: self = .path(path.path.core)
    case let image as CGImage: self = .image(image)
    case let boxed as NSValue: self.init(boxed.unboxed)
    case let list as [Any]: self = .numbers(list.flatMap { LayerValue($0).numbers.values })
    case nil: self = .none
    case let other?:
      Device.current.warn("a layer cannot take a value of type \(type(of: other))")
      self = .none
    }
  }

  var numbers: _Numbers { if case .numbers(let values) = self { _Numbers(values: values) } else { .zero } }

  func mixed(with other: LayerValue, _ fraction: Double) -> LayerValue {
    switch (self, other) {
    case (.transform(let start), .transform(let end)): .transform(start.interpolated(to: end, fraction: fraction))
    case (.path(let start), .path(let end)): .path(start.interpolated(to: end, fraction: fraction))
    case (.numbers, _), (_, .numbers): .numbers(numbers.interpolated(towards: other.numbers, amount: fraction).values)
    default: fraction < 0.5 ? self : other
    }
  }

  func adding(_ other: LayerValue, times factor: Double = 1) -> LayerValue {
    switch (self, other) {
    case (.transform(let own), .transform(let next)):
      .transform((factor < 0 ? next.inverted() ?? .identity : next).concatenating(own))
    case (_, .numbers): .numbers((numbers + other.numbers.scaled(by: factor)).values)
    default: other
    }
  }
}

extension NSValue {
  private static let transformType = "[16d]"

  public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }
  public convenience init(caTransform3D: CATransform3D) {
    self.init(bytes: [caTransform3D], objCType: Self.transformType)
  }

  fileprivate var unboxed: Any {
    let type = String(cString: objCType)
    guard type == Self.transformType else {
      return type.contains("Rect") ? rectValue : type.contains("Size") ? sizeValue : pointValue as Any
    }
    var transform = CATransform3D()
    getValue(&transform)
    return transform
  }
}
