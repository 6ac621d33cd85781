import LaminaGeometry
import LaminaLayers

/// An element as a layer.
struct Drawn {
  /// The bounds of its geometry, without strokes. Few elements need them.
  let box: () -> Box
  private var content: Layer
  /// Kept apart from the content, since many siblings in a row often have the same one and can share a layer for it.
  private var transform = Transform2D.identity

  var layer: Layer {
    get { content.applying(transform) }
    set {
      content = newValue
      transform = .identity
    }
  }

  init(layer: Layer, box: @escaping () -> Box) {
    content = layer
    self.box = box
  }

  init(group parts: [Drawn]) {
    let boxes = parts.map(\.box)
    box = { boxes.reduce(.empty) { $0.union($1()) } }
    var layers: [Layer] = []
    var start = 0
    while start < parts.count {
      let transform = parts[start].transform
      let end = parts.indices[start...].first { parts[$0].transform != transform } ?? parts.count
      let run = (start..<end).map { parts[$0].content }
      layers += transform == .identity ? run : [Layer(group: run).applying(transform)]
      start = end
    }
    content = Layer(group: layers)
  }

  consuming func applying(_ transform: Transform2D) -> Drawn {
    guard transform != .identity else { return self }
    var moved = Drawn(layer: layer) { [box] in box().applying(transform) }
    moved.transform = transform
    return moved
  }
}

extension Layer {
  init(group layers: [Layer]) { self = layers.count == 1 ? layers[0] : Layer(sublayers: layers) }

  func clipped(to rect: Rect) -> Layer { wrapped { $0.clipPath = (Path(rect), .nonZero) } }
}
