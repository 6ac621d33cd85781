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
  var axis: Axis?
  /// Whether an outer view has made a 3D space.
  var isInSpace = false
  /// Whether an outer view's transform shows depth.
  var isTurned = false
  var depth = 0
}

enum Axis { case horizontal, vertical }

/// One view, not yet given its environment.
struct Node: Sendable {
  let make: @Sendable (Environment) throws -> Layout

  func layout(_ outer: Environment) throws -> Layout {
    var environment = outer
    environment.depth += 1
    try outer.budget.limits.check(Double(environment.depth / 4), against: .nesting, "the views are nested too deeply")
    return try make(environment)
  }
}

/// The room that a view is offered. Nil asks for its ideal extent.
struct Proposal: Hashable {
  var width, height: Double?

  init(width: Double?, height: Double?) {
    self.width = width
    self.height = height
  }
  init(_ size: Size) { self.init(width: size.width, height: size.height) }
}

/// One view in one place.
final class Layout {
  /// Makes the layer for a size that the view has answered with. Its frame starts at the origin.
  let layer: (Size) throws -> Layer
  private let measure: (Proposal) -> Size
  /// Stacks ask several times, which would multiply with each level.
  private var answers: [Proposal: Size] = [:]

  /// By default a view takes all that it is offered.
  init(
    size: @escaping (Proposal) -> Size = { Size(width: $0.width ?? 10, height: $0.height ?? 10) },
    layer: @escaping (Size) throws -> Layer
  ) {
    measure = size
    self.layer = layer
  }

  func size(_ proposal: Proposal) -> Size {
    if let size = answers[proposal] { return size }
    let answer = measure(proposal)
    let size = Size(width: answer.width.clamped(0, .infinity), height: answer.height.clamped(0, .infinity))
    answers[proposal] = size
    return size
  }

  /// The view's layer at its own size, aligned in a parent.
  func placed(_ size: Size, in parent: Size, alignment: Alignment) throws -> Layer {
    try layer(size).moved(by: alignment.point.point(in: parent) - alignment.point.point(in: size))
  }

  func placed(in parent: Size, alignment: Alignment) throws -> Layer {
    try placed(size(Proposal(parent)), in: parent, alignment: alignment)
  }
}

extension View {
  var node: Node { AnyView(self).asOne.nodes[0] }

  /// Wraps each of the views.
  func wrapping(_ wrap: @escaping @Sendable (Node, Environment) throws -> Layout) -> AnyView {
    AnyView(nodes: AnyView(self).nodes.map { child in Node { try wrap(child, $0) } })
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
