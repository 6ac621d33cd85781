import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// Turns a layer tree into a display list. It touches no pixel.
package final class Lowering {
  let limits: Limits
  let warnings: Warnings
  private var layerCount = 0
  /// Decoded colour glyphs, by their files.
  var glyphImages: [[UInt8]: Image] = [:]

  package init(limits: Limits, warnings: Warnings) { (self.limits, self.warnings) = (limits, warnings) }

  /// The commands for a layer in a parent of `size`, which `transform` takes to the pixels of `viewport`.
  package func commands(for layer: Layer, size: Size, transform: Transform2D, viewport: Box) throws -> [Command] {
    var commands: [Command] = []
    try draw(layer, in: Placement(transform: Transform3D(transform), size: size, viewport: viewport), into: &commands)
    return commands
  }

  /// The parts of a layer, in the order of painting.
  struct Parts: OptionSet {
    let rawValue: UInt8
    static var background: Parts { Parts(rawValue: 1) }
    static var content: Parts { Parts(rawValue: 2) }
    static var sublayers: Parts { Parts(rawValue: 4) }
    static var border: Parts { Parts(rawValue: 8) }
    static var all: Parts { Parts(rawValue: 15) }
  }

  func count(_ layers: Int = 1, at placement: Placement) throws {
    layerCount += layers
    guard layerCount <= limits.layers else { throw limits.refusal(.layers, "the frame has too many layers") }
    // A level of a scene or an SVG can take a few layers to build.
    guard placement.depth / 4 <= limits.nesting else {
      throw limits.refusal(.nesting, "the layers are nested too deeply")
    }
  }

  /// Draws a layer flattened into its parent's plane.
  func draw(_ layer: Layer, in parent: Placement, into commands: inout [Command]) throws {
    try count(at: parent)
    guard layer.opacity > 0, !layer.isHidden else { return }
    let placement = parent.placing(layer)
    if layer.isSpatial {
      commands += try drawSpace(of: layer, at: placement)
    } else if layer.isDoubleSided || placement.facesViewer {
      guard layer.hasGroupEffect else { return try draw(.all, of: layer, at: placement, into: &commands) }
      commands += try applyEffects(of: layer, at: placement) { try self.commands(for: .all, of: layer, at: $0) }
    }
  }

  func commands(for parts: Parts, of layer: Layer, at placement: Placement) throws -> [Command] {
    var commands: [Command] = []
    try draw(parts, of: layer, at: placement, into: &commands)
    return commands
  }

  private func draw(_ parts: Parts, of layer: Layer, at placement: Placement, into commands: inout [Command]) throws {
    if parts.contains(.background), let paint = layer.background {
      try fill(placement.region(layer.roundedBounds(size: placement.size)), with: paint, at: placement, into: &commands)
    }
    if parts.contains(.content), let content = layer.content {
      try draw(content, of: layer, at: placement, into: &commands)
    }
    if parts.contains(.sublayers), !layer.sublayers.isEmpty {
      try drawSublayers(of: layer, at: placement, into: &commands)
    }
    if parts.contains(.border), let border = layer.border, border.width > 0 {
      var ring = layer.roundedBounds(size: placement.size)
      if let cutter = placement.cutter { ring = placement.region(ring)?.path ?? Path(cutter.beyond.rect) }
      ring.addPath(layer.roundedBounds(size: placement.size, inset: border.width))
      try fill(
        Region(ring, .fill(.evenOdd), transform: placement.flat), with: border.paint, at: placement, into: &commands)
    }
  }

  private func drawSublayers(of layer: Layer, at placement: Placement, into commands: inout [Command]) throws {
    let inner = placement.forSublayers(of: layer, flattens: true)
    let first = commands.count
    if layer.sublayers.count > 256 { commands.reserveCapacity(first + layer.sublayers.count) }
    for index in layer.sublayers.indices {
      if try !drawIfPlain(layer.sublayers[index], in: inner, into: &commands) {
        try draw(layer.sublayers[index], in: inner, into: &commands)
      }
    }
    // What is behind both its own eye and an outer one would have w > 0 again, and show beyond this plane's horizon.
    guard placement.flat.affine == nil, let inverse = placement.flat.inverted(),
      case let corners = placement.viewport.corners.map({ Vector4($0.x, $0.y, 1, 0) }),
      case let front = Clipping.clip(corners, to: [Vector4(inverse.columnW, 0)]), front != corners
    else { return }
    let horizon = Region(Path(polygon: front.map { Point($0.x, $0.y) }), transform: ProjectionTransform())
    commands.replaceSubrange(first..., with: Array(commands[first...]).grouped(.clip(horizon)))
  }

  /// Large scenes are mostly bare paths, which need no placement of their own.
  @inline(__always) private func drawIfPlain(_ layer: Layer, in parent: Placement, into commands: inout [Command])
    throws -> Bool
  {
    guard !layer.hasStyle, layer.frame == nil, layer.opacity == 1, layer.sublayers.isEmpty, parent.cutter == nil,
      case .figure(.path(let path), let paint, let rule, let stroke) = layer.content?.kind
    else { return false }
    try count(at: parent)
    if let paint {
      try fill(Region(path, .fill(rule), transform: parent.flat), with: paint, at: parent, into: &commands)
    }
    if let stroke {
      try fill(
        Region(path, .stroke(stroke.style), transform: parent.flat), with: stroke.paint, at: parent, into: &commands)
    }
    return true
  }
}
