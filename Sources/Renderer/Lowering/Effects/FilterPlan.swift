import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// A filter graph, and how each of its nodes is to be drawn once.
///
/// A node gives commands, not pixels. So an offset stays sharp, a colour change streams with the bands, and only a blur
/// or a spread needs a surface. A node that several others read is lowered once and its commands are repeated, which is
/// cheaper than a surface; where repeats of repeats would multiply, it becomes a surface instead.
struct FilterPlan {
  private let graph: FilterGraph
  /// For each node, how many times the nodes that count read it.
  private var readers: [Int]
  private var isFlattened: [Bool]
  private(set) var result: Drawing.Traits

  /// Four shadows with no blur, the usual way to outline text, stay exact.
  private static let mostCopies = 16

  init(_ graph: FilterGraph, source: Drawing.Traits) {
    self.graph = graph
    let primitives = graph.nodes.map { $0.primitive() }
    readers = Array(repeating: 0, count: graph.nodes.count)
    readers[graph.output] = 1
    for index in primitives.indices.reversed() where readers[index] > 0 {
      for input in primitives[index]?.inputs ?? [] {
        assert(input < index, "a node reads only earlier ones")
        readers[input] += 1
      }
    }
    isFlattened = []
    var traits: [Drawing.Traits] = []
    for (index, primitive) in primitives.enumerated() {
      var own = primitive.map { $0.traits(of: $0.inputs.map { traits[$0] }) } ?? source
      isFlattened.append(readers[index] > 1 && own.copies > 1 && own.copies * readers[index] > Self.mostCopies)
      if isFlattened[index] { own.copies = 1 }
      traits.append(own)
    }
    result = traits[graph.output]
  }

  var widestSigma: Double {
    graph.nodes.reduce(0) { widest, node in
      if case .blur(_, let sigma) = node.operation { max(widest, sigma.x, sigma.y) } else { widest }
    }
  }

  /// Whether the result shows none of the source's own commands.
  var isMadeOfSurfaces: Bool { result.copies == 0 }

  /// `turn` is as a `PicturePlane` gives it.
  func box(around source: Box, turn: Transform2D = .identity) -> Box {
    var boxes: [Box] = []
    for node in graph.nodes {
      let box = node.primitive(turn: turn).map { $0.box(around: $0.inputs.map { boxes[$0] }) } ?? source
      boxes.append(node.region.map { box.intersection(Box($0)) } ?? box)
    }
    return boxes[graph.output]
  }

  /// The filtered drawing. It lies in the layer's plane, or on a screen if the source does.
  func drawing(of source: Drawing, on screen: PicturePlane? = nil, mirroredIn: Box? = nil, context: BuildContext)
    -> Drawing
  {
    let turn = screen?.turn ?? .identity
    return Drawing(box: box(around: source.box, turn: turn), traits: result) { placement in
      let primitives = graph.nodes.map { $0.primitive(turn: turn, mirroredIn: mirroredIn) }
      let needs = neededBoxes(primitives, for: placement.visiblePoints)
      var drawings: [Drawing] = []
      for (index, primitive) in primitives.enumerated() {
        var drawing =
          primitive.map { Self.drawing(of: $0, inputs: $0.inputs.map { drawings[$0] }, context: context) }
          ?? source.containingCuts
        if let region = graph.nodes[index].region { drawing = drawing.cropped(to: region) }
        if isFlattened[index] { drawing = SurfaceBuilder(context).flattened(drawing) }
        if readers[index] > 1 { drawing = SharedDrawing(drawing, needed: needs[index], home: placement).drawing }
        drawings.append(drawing)
      }
      return try drawings[graph.output].commands(placement)
    }
  }

  /// For each node, what all its readers together read of it.
  private func neededBoxes(_ primitives: [(any FilterPrimitive)?], for output: Box) -> [Box] {
    var needs = [Box](repeating: .empty, count: primitives.count)
    needs[graph.output] = output
    for index in primitives.indices.reversed() {
      guard let primitive = primitives[index], !needs[index].isEmpty else { continue }
      for input in primitive.inputs { needs[input] = needs[input].union(primitive.inputBox(for: needs[index])) }
    }
    return needs
  }

  private static func drawing(of primitive: any FilterPrimitive, inputs: [Drawing], context: BuildContext) -> Drawing {
    Drawing(box: primitive.box(around: inputs.map(\.box)), traits: primitive.traits(of: inputs.map(\.traits))) {
      try context.budget.spend(stepsPerNode, of: .work, on: "the filters have too many steps")
      return try primitive.commands(inputs, at: $0, context: context)
    }
  }

  private static let stepsPerNode = 500
}

extension Drawing {
  /// An operator within a layer must not cut into that layer's shadow.
  fileprivate var containingCuts: Drawing { Drawing(box: box, traits: traits) { try commands($0).containingCuts } }

  fileprivate func cropped(to region: Rect) -> Drawing {
    Drawing(box: box.intersection(Box(region)), traits: traits) { placement in
      var inside = placement.cut(to: nil)
      if Box(region).contains(box) { return try commands(inside).grouped() }
      inside.viewport = placement.pixels(of: Box(region)).outset(by: 1).intersection(placement.viewport)
      guard inside.viewport.hasArea else { return [] }
      return placement.clip(try commands(inside), in: box, to: Path(region))
    }
  }
}
