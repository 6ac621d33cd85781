/// Views from left to right.
public struct HStack: View {
  /// The stack as a view.
  public let body: AnyView

  /// A stack with `spacing` points between its views.
  public init(
    alignment: VerticalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () throws -> some View
  )
    rethrows
  {
    body = stack(AnyView(try content()).nodes, along: .horizontal, alignment: alignment.fraction, spacing: spacing)
  }
}

/// Views from top to bottom.
public struct VStack: View {
  /// The stack as a view.
  public let body: AnyView

  /// A stack with `spacing` points between its views.
  public init(
    alignment: HorizontalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () throws -> some View
  ) rethrows {
    body = stack(AnyView(try content()).nodes, along: .vertical, alignment: alignment.fraction, spacing: spacing)
  }
}

/// Views on top of each other, from back to front.
public struct ZStack: View {
  /// The stack as a view.
  public let body: AnyView

  /// A stack as large as its largest view.
  public init(alignment: Alignment = .center, @ViewBuilder content: () throws -> some View) rethrows {
    let nodes = AnyView(try content()).nodes
    body = AnyView { outer in
      var environment = outer
      environment.axis = nil
      let children = try nodes.map { try $0.layout(environment) }
      return Layout { proposal in
        children.map { $0.size(proposal) }.reduce(.zero) {
          Size(width: max($0.width, $1.width), height: max($0.height, $1.height))
        }
      } layer: { size in
        Layer(stacking: try children.map { try $0.placed(in: size, alignment: alignment) }, size: size, in: outer)
      }
    }
  }
}

/// Empty room that grows along its stack.
public struct Spacer: View {
  /// The spacer as a view.
  public let body: AnyView

  /// A spacer of at least `minLength` points.
  public init(minLength: Double = 0) {
    body = AnyView { environment in
      Layout { proposal in
        Size(
          width: environment.axis == .vertical ? 0 : max(proposal.width ?? 0, minLength),
          height: environment.axis == .horizontal ? 0 : max(proposal.height ?? 0, minLength))
      } layer: {
        Layer(frame: Rect(size: $0))
      }
    }
  }
}

private func stack(_ nodes: [Node], along axis: Axis, alignment: Double, spacing: Double?) -> AnyView {
  AnyView { outer in
    var environment = outer
    environment.axis = axis
    let row = Row(children: try nodes.map { try $0.layout(environment) }, axis: axis, spacing: spacing ?? 8)
    return Layout { proposal in
      let sizes = row.share(proposal)
      return row.turned(Size(width: sizes.reduce(row.gaps) { $0 + $1.width }, height: sizes.map(\.height).max() ?? 0))
    } layer: { size in
      var along = 0.0
      let layers = try zip(row.children, row.share(Proposal(size))).map { child, extent in
        let corner = row.turned(Size(width: along, height: (row.turned(size).height - extent.height) * alignment))
        along += extent.width + row.spacing
        return try child.layer(row.turned(extent)).moved(by: Point(corner.width, corner.height))
      }
      return Layer(stacking: layers, size: size, in: outer)
    }
  }
}

/// A stack along either axis, worked out as if it were horizontal.
private struct Row {
  let children: [Layout]
  let axis: Axis
  let spacing: Double

  var gaps: Double { spacing * Double(max(children.count - 1, 0)) }

  func turned(_ size: Size) -> Size { axis == .horizontal ? size : Size(width: size.height, height: size.width) }

  /// The children's sizes. Those that have an end to their wants are served first, from the least flexible, and each is
  /// offered an even share of what is left. Those that take anything share the rest.
  func share(_ proposal: Proposal) -> [Size] {
    let (length, across) = axis == .horizontal ? (proposal.width, proposal.height) : (proposal.height, proposal.width)
    func size(_ index: Int, _ offer: Double?) -> Size {
      turned(
        children[index].size(
          axis == .horizontal ? Proposal(width: offer, height: across) : Proposal(width: across, height: offer)))
    }
    guard let length, length.isFinite else { return children.indices.map { size($0, length) } }
    let least = children.indices.map { size($0, 0).width }
    let flexibility = children.indices.map { size($0, .infinity).width - least[$0] }
    let order = children.indices.sorted { flexibility[$0] < flexibility[$1] }
    var sizes = [Size](repeating: .zero, count: children.count)
    var spare = length - gaps - least.reduce(0, +)
    for (place, index) in order.enumerated() {
      let rivals = order[place...].count { flexibility[$0].isFinite == flexibility[index].isFinite }
      sizes[index] = size(index, least[index] + max(spare, 0) / Double(rivals))
      spare -= sizes[index].width - least[index]
    }
    return sizes
  }
}
