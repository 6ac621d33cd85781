import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// A node with depth, and the effects that act on its picture as a whole.
struct Space {
  let node: Node
  let effects: Effects?
  /// For the children of a solid, which need the effects that the solid has taken on its faces.
  private var isChildrenAlone = false
  private let stance: Stance?

  init(_ node: Node) { self.init(node, standing: Stance.ofRoot(node)) }

  private init(_ node: Node, standing stance: Stance?) {
    self.node = node
    self.stance = stance
    guard node.kind == .solid else {
      effects = node.effects
      return
    }
    // A solid takes most effects on its faces, and its shadow lies on the ground.
    let layer = node.layer
    let fades = layer.preserves3D && layer.opacity < 1
    let actsOnPicture = layer.blur > 0 || !layer.effects.isEmpty || layer.hasBackdrop || layer.mixing != .normal
    effects = fades || actsOnPicture ? Effects(of: node, stages: fades ? [.picture, .opacity] : .picture) : nil
  }

  private init(childrenOf solid: Node, standing stance: Stance?) {
    self.stance = stance
    node = solid
    effects = Effects(of: solid, stages: .surface)
    isChildrenAlone = true
  }

  /// Its things, in the order of the tree.
  func items(at placement: Placement) -> [SpaceItem] {
    var items: [SpaceItem] = []
    var own = placement.cut(to: nil)
    own.behind = nil
    if isChildrenAlone {
      Self.collectChildren(of: node, at: own, standing: stance, into: &items)
    } else {
      Self.collect(node, at: own, standing: stance, into: &items)
    }
    return items
  }

  /// The sky, if there is nothing else in it.
  var loneSky: Sky? {
    guard case .sky(let sky) = node.content, node.children.isEmpty, node.kind == .space else {
      return nil
    }
    return node.layer.background == nil && node.layer.border == nil ? sky : nil
  }

  private static func collect(
    _ node: Node, at placement: Placement, standing stance: Stance?, into items: inout [SpaceItem]
  ) {
    let layer = node.layer
    func add(_ kind: SpaceItem.Kind, reflects: Bool = false) {
      items.append(
        SpaceItem(kind: kind, node: node, placement: placement, stance: stance, reflects: reflects && layer.mirror > 0))
    }
    let hasDeepContent = layer.content?.isSpatial == true
    let hasFlatContent = !hasDeepContent && node.content != nil && !node.childrenAreContent
    if node.kind == .solid {
      add(.solid(layer.preserves3D ? [.background, .content, .border] : .all), reflects: true)
    } else if layer.background != nil || hasFlatContent || node.showsOnlyShadows
      || (!hasDeepContent && layer.mirror > 0)
    {
      add(.plane([.background, .content], withEffects: false), reflects: !hasDeepContent)
    }
    switch node.content {
    case .mesh(let mesh, let fill, let light): add(.mesh(mesh, fill: fill, light: light))
    case .sky(let sky): add(.sky(sky))
    default: break
    }
    if layer.preserves3D, node.kind == .solid, node.clip != nil || node.mask != nil || layer.brightness != 0 {
      add(.nested(Space(childrenOf: node, standing: stance)))
    } else if layer.preserves3D {
      collectChildren(of: node, at: placement, standing: stance, into: &items)
    }
    if node.kind != .solid, layer.border != nil || (!layer.preserves3D && !node.children.isEmpty) {
      add(.plane(layer.preserves3D ? .border : [.children, .border], withEffects: false))
    }
  }

  private static func collectChildren(
    of node: Node, at placement: Placement, standing stance: Stance?, into items: inout [SpaceItem]
  ) {
    let inner = placement.forChildren(of: node, flattens: false)
    let innerStance = stance?.forChildren(of: node)
    for child in node.children.lazy.compactMap(\.node) {
      let own = inner.placing(child)
      let stance = innerStance?.placing(child)
      if !child.hasDepth {
        items.append(
          SpaceItem(
            kind: .plane(.all, withEffects: true), node: child, placement: own, stance: stance,
            reflects: child.layer.mirror > 0))
      } else if case let space = Space(child, standing: stance), space.effects != nil {
        items.append(SpaceItem(kind: .nested(space), node: child, placement: own, stance: stance))
      } else {
        collect(child, at: own, standing: stance, into: &items)
      }
    }
  }
}

/// One thing in a 3D space.
struct SpaceItem {
  enum Kind {
    /// Parts of a layer that lie in its plane.
    case plane(Node.Parts, withEffects: Bool)
    /// A space of its own, with group effects, whose picture sorts as the layer's plane.
    case nested(Space)
    case solid(Node.Parts)
    case mesh(Mesh, fill: Paint?, light: Point3D?)
    case sky(Sky)
  }

  var kind: Kind
  var node: Node
  var placement: Placement
  /// Nil in a space with no light. A mirror does not change it.
  var stance: Stance?
  /// Whether this part of the layer carries its mirror.
  var reflects = false

  /// Whether it has a backdrop that shows the rest of the space.
  var seesBehind: Bool {
    switch kind {
    case .plane(_, withEffects: true), .nested: node.seesBehind
    case .plane(let parts, _): parts.contains(.children) && node.children.contains { $0.node?.seesBehind == true }
    case .solid, .mesh, .sky: false
    }
  }

  /// The sky that it is, with or without effects.
  var sky: Sky? {
    switch kind {
    case .sky(let sky): sky
    case .nested(let space): space.loneSky
    case .plane, .solid, .mesh: nil
    }
  }
}

/// One look into a space: directly, or through mirrors.
final class SpaceView {
  let items: [SpaceItem]
  let viewport: Box
  /// Through a mirror, only what is on the positive side of this plane shows. It is in homogeneous pixels.
  let clipPlane: Vector4?
  let bounces: Int
  let rig: LightRig
  /// For a space within another, the outer one and this one's place in it.
  private let outer: (view: SpaceView, index: Int)?

  init(
    _ items: [SpaceItem], viewport: Box, clipPlane: Vector4? = nil, bounces: Int, rig: LightRig,
    outer: (SpaceView, index: Int)? = nil
  ) {
    self.items = items
    self.viewport = viewport
    self.clipPlane = clipPlane
    self.bounces = bounces
    self.rig = rig
    self.outer = outer
  }

  /// What a mirror here shows: these items, and those of the spaces around, which this view does not draw.
  var reflected: [SpaceItem] { surroundings + items }

  private var surroundings: [SpaceItem] {
    guard let (view, index) = outer else { return [] }
    return view.surroundings + view.items[..<index] + view.items[(index + 1)...]
  }

  /// The sky that is drawn last.
  private(set) lazy var skyItem: SpaceItem? = items.last { $0.sky != nil } ?? outer?.view.skyItem
}
