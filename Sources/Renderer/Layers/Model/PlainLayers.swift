import LaminaGeometry
import LaminaRaster

/// Bare paths and boxes in a row, all in plain colours and with no dashes.
package struct PlainLayers: ShapeSource {
  private let layers: ArraySlice<Layer>
  package private(set) var mostPaints = 0

  /// As many as there are at the start of some bare layers.
  package init(atStartOf bare: ArraySlice<Layer>) {
    var most: UInt8 = 0
    let count = bare.withUnsafeBufferPointer { layers in
      for index in layers.indices {
        let paints = layers[index].content?.plainPaints ?? 1
        guard paints > 0 else { return index }
        most = max(most, paints)
      }
      return layers.count
    }
    layers = bare.prefix(count)
    mostPaints = Int(most)
  }

  package var count: Int { layers.count }

  package func read(_ range: Range<Int>, into shapes: UnsafeMutablePointer<PlainShape>) {
    layers.withUnsafeBufferPointer { layers in
      for index in range {
        let shape = shapes + (index &- range.lowerBound)
        if layers[index].frame == nil {
          shape.initialize(to: layers[index].content.unsafelyUnwrapped.storage.plainShape.unsafelyUnwrapped)
        } else if let (box, color) = layers[index].bareBox {
          shape.initialize(to: PlainShape(box, color: color.premultiplied))
        }
      }
    }
  }

  package func commands(at index: Int, transform: ProjectionTransform) -> [Command] {
    let layer = layers[layers.startIndex + index]
    if let (box, color) = layer.bareBox {
      return [.fill(FillRegion(.box(box), transform: transform), .color(color), opacity: 1)]
    }
    guard case .figure(.path(let path), let fill, let rule, let stroke) = layer.content?.kind else { return [] }
    let parts = [fill.map { (FillRegion.Style.fill(rule), $0) }, stroke.map { (.stroke($0.style), $0.paint) }]
    return parts.compactMap { part in
      guard let (style, paint) = part, let color = paint.plainColor else { return nil }
      return .fill(FillRegion(path, style, transform: transform), .color(color), opacity: 1)
    }
  }
}

extension PlainShape {
  init?(_ kind: Layer.Content.Kind) {
    guard case .figure(.path(let path), let fill, let rule, let stroke) = kind else { return nil }
    var plainFill: (color: UInt32, rule: FillRule)?
    if let fill {
      guard let color = fill.plainColor else { return nil }
      plainFill = (color.premultiplied, rule)
    }
    var plainStroke: (color: UInt32, nib: Nib)?
    if let stroke {
      guard let color = stroke.paint.plainColor, stroke.style.dash.isEmpty else { return nil }
      plainStroke = (color.premultiplied, stroke.style.nib)
    }
    self.init(path, fill: plainFill, stroke: plainStroke)
  }
}

extension Paint {
  /// Swift 6.3's optimiser crashes where it inlines this.
  @inline(never) fileprivate var plainColor: Color? { if case .color(let color) = kind { color } else { nil } }
}
