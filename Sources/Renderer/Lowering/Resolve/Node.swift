import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// A layer with all that depends on its size worked out, and the facts that lowering asks about it. It knows nothing of
/// pixels, so one node serves every mirror, shadow and frame that shows the layer.
final class Node {
  enum Kind {
    /// It draws straight on its parent.
    case flat
    /// It is flat, and is drawn by itself for the sake of its effects or its material.
    case group
    /// It has depth: it shares its space with its children, or is a mesh or a sky.
    case space
    /// It is extruded.
    case solid
  }

  enum Content {
    case figure(ResolvedFigure)
    /// `frame` is where the whole image lies. It is cut to that, and not to the bounds, if it is contained in them.
    case image(ImageStore, frame: Rect, isContained: Bool, filter: ImageFilter)
    case artwork(Node, toBounds: Transform3D, size: Size)
    /// The children are the content, as they are of a view.
    case children
    case mesh(Mesh, fill: Paint?, light: Point3D?)
    case sky(Sky)
  }

  enum Child {
    /// Layers that are nothing but a path or a box. Large scenes are mostly those, and they need no resolving.
    case paths(ArraySlice<Layer>)
    case node(Node)
    /// A node that earlier frames had too.
    case still(Still)
  }

  /// The parts of a layer, in the order of painting.
  struct Parts: OptionSet, Hashable {
    let rawValue: UInt8
    static var background: Parts { Parts(rawValue: 1) }
    static var content: Parts { Parts(rawValue: 2) }
    static var children: Parts { Parts(rawValue: 4) }
    static var border: Parts { Parts(rawValue: 8) }
    static var all: Parts { Parts(rawValue: 15) }
  }

  let layer: Layer
  let kind: Kind
  let size: Size
  let toParent: Transform3D
  let content: Content?
  let children: [Child]
  let mask: Node?
  /// What `masksToBounds` or a clip path cuts it to.
  let clip: Silhouette?
  /// Whether it, or something in it, has a backdrop that reaches behind it.
  let seesBehind: Bool
  /// Whether it, or something in its space, takes light or shadows.
  private(set) var takesLight = false

  /// Facts that are worked out when they are first asked for.
  private(set) lazy var known = Known()

  /// Most nodes are asked for none of them.
  final class Known {
    var box: Box?
    var traits: Drawing.Traits?
    var effects: Effects??
    var outline: FaceShape?
  }

  init(
    _ layer: Layer, size: Size, toParent: Transform3D, content: Content?, children: [Child], mask: Node?,
    clip: Silhouette?
  ) {
    self.layer = layer
    self.size = size
    self.toParent = toParent
    self.content = content
    self.children = children
    self.mask = mask
    self.clip = clip
    kind =
      layer.extrusion != nil
      ? .solid : layer.isSpatial ? .space : layer.hasGroupEffect || layer.material != nil ? .group : .flat
    let reachesThrough = kind == .flat || (!layer.isBackdropRoot && (kind != .solid || layer.preserves3D))
    seesBehind = layer.hasBackdrop || (reachesThrough && children.contains { $0.node?.seesBehind == true })
    takesLight =
      isLit || layer.catchesShadows || (layer.preserves3D && children.contains { $0.node?.takesLight == true })
  }

  var bounds: Box { Box(Rect(size: size)) }
  var hasDepth: Bool { kind == .space || kind == .solid }
  var childrenAreContent: Bool { if case .children = content { true } else { false } }

  /// From the children's coordinates, if they are not the node's own.
  var childrenTransform: Transform3D? {
    guard layer.hasStyle, layer.sublayerTransform != .identity else { return nil }
    return layer.sublayerTransform.about(layer.anchor.point(in: size))
  }

  func roundedBounds(inset: Double = 0) -> Path { layer.roundedBounds(size: size, inset: inset).path }
}

extension Node.Child {
  var node: Node? {
    switch self {
    case .paths: nil
    case .node(let node): node
    case .still(let still): still.node
    }
  }
}
