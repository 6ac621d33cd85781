internal import Lamina
import LaminaRuntime

/// What a key path names in a layer.
struct LayerProperty {
  let get: (CALayer) -> LayerValue
  let set: (CALayer, LayerValue) -> Void

  nonisolated(unsafe) static let ofEveryLayer: [String: LayerProperty] = [
    "bounds": .rect(\CALayer.bounds),
    "position": .point(\CALayer.position),
    "zPosition": .number(\CALayer.zPosition),
    "anchorPoint": .point(\CALayer.anchorPoint),
    "anchorPointZ": .number(\CALayer.anchorPointZ),
    "transform": .transform(\CALayer.transform),
    "sublayerTransform": .transform(\CALayer.sublayerTransform),
    "opacity": .number(\CALayer.opacity),
    "hidden": LayerProperty(\CALayer.isHidden) { $0.number >= 0.5 },
    "backgroundColor": .color(\CALayer.backgroundColor),
    "cornerRadius": .number(\CALayer.cornerRadius),
    "borderWidth": .number(\CALayer.borderWidth),
    "borderColor": .color(\CALayer.borderColor),
    "shadowColor": .color(\CALayer.shadowColor),
    "shadowOpacity": .number(\CALayer.shadowOpacity),
    "shadowOffset": LayerProperty(\CALayer.shadowOffset) { $0.size },
    "shadowRadius": .number(\CALayer.shadowRadius),
    "shadowPath": .path(\CALayer.shadowPath),
    "contents": LayerProperty(optional: \CALayer.contents) { $0.image },
    "contentsRect": .rect(\CALayer.contentsRect),
  ]

  static func ofEveryLayer(and own: [String: LayerProperty]) -> [String: LayerProperty] {
    ofEveryLayer.merging(own) { _, own in own }
  }
}

extension LayerProperty {
  typealias Field<Owner: CALayer, Value> = ReferenceWritableKeyPath<Owner, Value>

  init<Owner, Value>(_ field: Field<Owner, Value>, _ make: @escaping (LayerValue) -> Value) {
    get = { LayerValue(($0 as? Owner)?[keyPath: field]) }
    set = { ($0 as? Owner)?[keyPath: field] = make($1) }
  }

  init<Owner, Value>(optional field: Field<Owner, Value?>, _ make: @escaping (LayerValue) -> Value?) {
    get = { LayerValue(($0 as? Owner)?[keyPath: field]) }
    set = { ($0 as? Owner)?[keyPath: field] = make($1) }
  }

  static func number<Number: BinaryFloatingPoint>(_ field: Field<some CALayer, Number>) -> Self {
    Self(field) { Number($0.number) }
  }

  static func point(_ field: Field<some CALayer, CGPoint>) -> Self { Self(field) { $0.point } }
  static func rect(_ field: Field<some CALayer, CGRect>) -> Self { Self(field) { $0.rect } }
  static func color(_ field: Field<some CALayer, CGColor?>) -> Self { Self(optional: field) { $0.colors.first } }
  static func path(_ field: Field<some CALayer, CGPath?>) -> Self { Self(optional: field) { $0.path } }

  static func transform(_ field: Field<some CALayer, CATransform3D>) -> Self {
    Self(field) { CATransform3D($0.transform) }
  }
}

extension LayerProperty {
  /// What one more word of a key path names within it.
  fileprivate func member(_ word: Substring, isLast: Bool) -> Self? {
    switch word {
    case "x", "width": part(0..<1)
    case "y", "height": part(1..<2)
    case "z": part(2..<3)
    case "origin": part(0..<2)
    case "size": part(2..<4)
    case "translation": isLast ? translation.part(0..<2) : translation
    case "rotation": isLast ? aspect(\.angles).part(2..<3) : aspect(\.angles)
    case "scale": isLast ? aspect(\.scales).uniform : aspect(\.scales)
    default: nil
    }
  }

  /// Some of its numbers.
  private func part(_ range: Range<Int>) -> Self {
    Self { layer in
      let whole = get(layer).vector()
      return .numbers(range.map { whole[$0] })
    } set: { layer, value in
      var whole = get(layer).numbers.values
      for index in range where index < whole.count { whole[index] = value.vector(from: index - range.lowerBound).x }
      set(layer, .numbers(whole))
    }
  }

  /// One number for all three axes.
  private var uniform: Self {
    Self(get: part(0..<1).get) { layer, value in
      set(layer, LayerValue(axes: Vector3(repeating: value.number)))
    }
  }

  private var translation: Self {
    Self { layer in
      let transform = get(layer).transform
      return .numbers([transform.m41, transform.m42, transform.m43])
    } set: { layer, value in
      var transform = get(layer).transform
      transform.m41 = value.axes.x
      transform.m42 = value.axes.y
      transform.m43 = value.axes.z
      set(layer, .transform(transform))
    }
  }

  private func aspect(_ aspect: WritableKeyPath<TransformParts, Vector3>) -> Self {
    Self { layer in
      LayerValue(axes: TransformParts(get(layer).transform)[keyPath: aspect])
    } set: { layer, value in
      var parts = TransformParts(get(layer).transform)
      parts[keyPath: aspect] = value.axes
      set(layer, .transform(parts.transform))
    }
  }
}

extension LayerValue {
  fileprivate init(axes: Vector3) { self = .numbers([axes.x, axes.y, axes.z]) }

  fileprivate var axes: Vector3 { Vector3(vector().x, vector().y, vector().z) }
}

extension CALayer {
  /// Nil, after a warning, if there is none.
  func property(at keyPath: String) -> LayerProperty? {
    var words = keyPath.split(separator: ".")[...]
    var found = words.popFirst().flatMap { Self.properties[String($0)] }
    while let word = words.popFirst() { found = found?.member(word, isLast: words.isEmpty) }
    if found == nil { Device.current.warn("a layer has no animatable property \(keyPath.quoted)") }
    return found
  }
}
