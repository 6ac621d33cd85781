import LaminaLayout

/// What views take from those around them.
struct Environment {
  var budget = Budget(Limits())
  var shaper = TextShaper(warnings: Warnings(Warnings.print))
  var text = TextStyle()
  /// These hold whichever font is set, inside or outside.
  var fontWeight: Font.Weight?
  var isItalic = false
  var foreground: any ShapeStyle = Color.black
  /// The axis of the stack that the view is in, for spacers.
  var axis: LayoutAxis?
  /// Whether an outer view has made a 3D space.
  var isInSpace = false
  /// Whether an outer view's transform shows depth.
  var isTurned = false
  var depth = 0
}

/// One view, not yet given its environment.
struct LayoutNode: Sendable {
  let make: @Sendable (Environment) throws -> Layout

  func layout(_ outer: Environment) throws -> Layout {
    var environment = outer
    environment.depth += 1
    try outer.budget.limits.check(Double(environment.depth / 4), against: .nesting, "the views are nested too deeply")
    return try make(environment)
  }
}

/// One view in one place.
final class Layout: LayoutItem {
  /// Makes the layer for a size that the view has answered with. Its frame starts at the origin.
  let layer: (Size) throws -> Layer
  private let measure: (Proposal) -> Size
  private let memory = SizeMemory()

  /// By default a view takes all that it is offered.
  init(
    size: @escaping (Proposal) -> Size = { $0.taken() },
    layer: @escaping (Size) throws -> Layer
  ) {
    measure = size
    self.layer = layer
  }

  /// Children as an arranger lays them out. It places them anew in the size that it has answered with.
  convenience init(_ arranger: some Arranger, _ children: [Layout], join: @escaping ([Layer], Size) throws -> Layer) {
    self.init {
      arranger.size(of: children, for: $0)
    } layer: { size in
      try join(
        zip(children, arranger.places(of: children, in: size, for: Proposal(size))).map { try $0.layer(at: $1) }, size)
    }
  }

  var priority: Double { 0 }
  var spacing: Spacing { Spacing() }

  func size(_ proposal: Proposal) -> Size { memory.size(proposal, measure: measure) }

  func position(of guide: Guide, for proposal: Proposal) -> Double { guide.usualPosition(in: size(proposal)) }

  /// The view's layer at its own size, aligned in a parent.
  func placed(in parent: Size, alignment: Alignment) throws -> Layer {
    let offer = Proposal(parent)
    let origin = alignment.point.point(in: parent) - alignment.point.point(in: size(offer))
    return try layer(at: Place(origin: origin, proposal: offer))
  }

  private func layer(at place: Place) throws -> Layer { try layer(size(place.proposal)).moved(by: place.origin) }
}

extension View {
  var node: LayoutNode { AnyView(self).asOne.nodes[0] }

  /// Wraps each of the views.
  func wrapping(_ wrap: @escaping @Sendable (LayoutNode, Environment) throws -> Layout) -> AnyView {
    AnyView(nodes: AnyView(self).nodes.map { child in LayoutNode { try wrap(child, $0) } })
  }

  /// Lays each of the views out by itself.
  func arranged(by arranger: some Arranger & Sendable) -> AnyView {
    wrapping { child, environment in
      Layout(arranger, [try child.layout(environment)]) { try $0[0].held(size: $1, in: environment) }
    }
  }

  func environment(_ change: @escaping @Sendable (inout Environment) -> Void) -> AnyView {
    wrapping { child, outer in
      var environment = outer
      change(&environment)
      return try child.layout(environment)
    }
  }

  /// Changes each view's layer and keeps its size.
  func mapLayer(_ change: @escaping @Sendable (Layer, Size, Environment) throws -> Layer) -> AnyView {
    wrapping { child, environment in
      let layout = try child.layout(environment)
      return Layout(size: layout.size) { try change(layout.layer($0), $0, environment) }
    }
  }

  /// Puts each view's layer in a new one, which `configure` sets up.
  func styled(_ configure: @escaping @Sendable (inout Layer, Size) -> Void) -> AnyView {
    mapLayer { layer, size, environment in
      layer.held(size: size, in: environment) { configure(&$0, size) }
    }
  }
}
