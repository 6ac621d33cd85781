internal import Lamina
import LaminaRuntime

/// What a key path names in a layer.
struct LayerProperty {
  let get: (CALayer) -> LayerValue
  let set: (CALayer, LayerValue) -> Void

  nonisolated(unsafe) static let ofEveryLayer: [String: LayerProperty] = [
    "bounds": .rect(\CALayer.bounds), "position": .point(\CALayer.position), "zPosition": .number(\CALayer.zPosition),
    "anchorPoint": .point(\CALayer.anchorPoint), "anchorPointZ": .number(\CALayer.anchorPointZ),
    "transform": .transform(\CALayer.transform),
    "sublayerTransform": .transform(\CALayer.sublayerTransform), "opacity": .number(\CALayer.opacity),
    "backgroundColor": .color(\CALayer.backgroundColor), "cornerRadius": .number(\CALayer.cornerRadius),
    "borderWidth": .number(\CALayer.borderWidth), "borderColor": .color(\CALayer.borderColor),
    "shadowColor": .color(\CALayer.shadowColor),
    "shadowOpacity": .number(\CALayer.shadowOpacity), "shadowRadius": .number(\CALayer.shadowRadius),
    "shadowPath": .path(\CALayer.shadowPath),
    "contentsRect": .rect(\CALayer.contentsRect), "hidden": Self(\CALayer.isHidden) { $0.numbers[0] >= 0.5 },
    "shadowOffset": Self(\CALayer.shadowOffset) { CGSize(width: $0.numbers[0], height: $0.numbers[1]) },
    "contents": Self(\CALayer.contents) { if case .image(let image) = $0 { image } else { nil } },
  ]
}

extension LayerProperty {
  typealias KeyPath<Owner: CALayer, Value> = ReferenceWritableKeyPath<Owner, Value>

  init<Owner, Value>(_ keyPath: KeyPath<Owner, Value>, _ make: @escaping (LayerValue) -> Value) {
    get = {
      LayerValue(
        ($0 as? Owner).flatMap { $0[keyPath: keyPath] as Any as? AnyOptional }.map(\.wrapped)
          ?? ($0 as? Owner)?[keyPath: keyPath])
    }
    set = { ($0 as? Owner)?[keyPath: keyPath] = make($1) }
  }

  static func number<Number: BinaryFloatingPoint>(_ keyPath: KeyPath<some CALayer, Number>) -> Self {
    Self(keyPath) { Number($0.numbers[0]) }
  }
  static func point(_ keyPath: KeyPath<some CALayer, CGPoint>) -> Self {
    Self(keyPath) { CGPoint(x: $0.numbers[0], y: $0.numbers[1]) }
  }
  static func color(_ keyPath: KeyPath<some CALayer, CGColor?>) -> Self { Self(keyPath) { $0.colors.first } }
  static func path(_ keyPath: KeyPath<some CALayer, CGPath?>) -> Self {
    Self(keyPath) { if case .path(let path) = $0 { CGPath(Path(core: path)) } else { nil } }
  }

  static func rect(_ keyPath: KeyPath<some CALayer, CGRect>) -> Self {
    Self(keyPath) { CGRect(x: $0.numbers[0], y: $0.numbers[1], width: $0.numbers[2], height: $0.numbers[3]) }
  }

  static func transform(_ keyPath: KeyPath<some CALayer, CATransform3D>) -> Self {
    Self(keyPath) { CATransform3D($0.transform) }
  }

  /// Some of its numbers.
  fileprivate func part(_ range: Range<Int>) -> Self {
    Self { layer in
      .numbers(range.map { get(layer).numbers[$0] })
    } set: { layer, value in
      set(
        layer,
        .numbers(
          get(layer).numbers.values.enumerated().map { range.contains($0) ? value.numbers[$0 - range.lowerBound] : $1 })
      )
    }
  }

  /// A transform's `rotation`, `scale` or `translation`, as three numbers.
  fileprivate func aspect(_ name: Substring) -> Self? {
    guard let index = ["scale", "rotation", "translation"].firstIndex(of: name) else { return nil }
    return Self {
      .numbers(get($0).transform.aspects[index])
    } set: { layer, value in
      var aspects = get(layer).transform.aspects
      aspects[index] = (0..<3).map { value.numbers[$0] }
      set(layer, .transform(Transform3D(aspects: aspects, perspectiveOf: get(layer).transform)))
    }
  }
}

private protocol AnyOptional { var wrapped: Any? { get } }
extension Optional: AnyOptional { fileprivate var wrapped: Any? { map { $0 } } }

extension LayerValue {
  fileprivate var transform: Transform3D { if case .transform(let transform) = self { transform } else { .identity } }

  var colors: [CGColor] {
    stride(from: 0, to: numbers.values.count, by: 4).map {
      CGColor(red: numbers[$0], green: numbers[$0 + 1], blue: numbers[$0 + 2], alpha: numbers[$0 + 3].clamped(0, 1))
    }
  }
}

extension CALayer {
  func property(at keyPath: String) -> LayerProperty? {
    let words = keyPath.split(separator: ".")
    let whole = words.first.flatMap { Self.properties[String($0)] }
    let parts: [Substring: Range<Int>] = [
      "x": 0..<1, "y": 1..<2, "z": 2..<3, "width": 0..<1, "height": 1..<2, "origin": 0..<2, "size": 2..<4,
    ]
    let found = words.dropFirst().reduce(whole) { property, word in
      parts[word].flatMap { property?.part($0) } ?? property?.aspect(word)
    }
    guard let found else {
      Device.current.warn("a layer has no animatable property \(keyPath.quoted)")
      return nil
    }
    switch words.last {
    case "rotation": return found.part(2..<3)
    case "translation": return found.part(0..<2)
    case "scale":
      return LayerProperty(get: found.part(0..<1).get) {
        found.set($0, .numbers(Array(repeating: $1.numbers[0], count: 3)))
      }
    default: return found
    }
  }
}

extension Transform3D {
  /// Its scales, its angles about x, y and z, and its translation, which act in that order.
  fileprivate var aspects: [[Double]] {
    let rows = [row1, row2, row3].map { Vector3($0.x, $0.y, $0.z) }
    let scales = rows.map { ($0 * $0).sum().squareRoot() }
    let axes = zip(rows, scales).map { $1 > 0 ? $0 / $1 : .zero }
    return [
      scales, [atan2(axes[1].z, axes[2].z), asin((-axes[0].z).clamped(-1, 1)), atan2(axes[0].y, axes[0].x)],
      [m41, m42, m43],
    ]
  }

  fileprivate init(aspects: [[Double]], perspectiveOf old: Transform3D) {
    let (scales, angles, shift) = (aspects[0], aspects[1], aspects[2])
    // What has no length has no direction, and another animation may be about to read that.
    let sizes = scales.map { $0 == 0 ? 1e-9 : $0 }
    let depth = old.m14 * old.m13 + old.m24 * old.m23 + old.m34 * old.m33
    var camera = Transform3D.identity
    camera.m34 = depth / max(old.m13 * old.m13 + old.m23 * old.m23 + old.m33 * old.m33, .leastNormalMagnitude)
    self = camera.translatedBy(x: shift[0], y: shift[1], z: shift[2]).rotated(by: angles[2], x: 0, y: 0, z: 1).rotated(
      by: angles[1], x: 0, y: 1, z: 0
    )
    .rotated(by: angles[0], x: 1, y: 0, z: 0).scaledBy(x: sizes[0], y: sizes[1], z: sizes[2])
  }
}
