import LaminaLayout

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

/// Views from left to right at their ideal sizes, in as many rows as they need.
public struct WrappingStack: View {
  /// The stack as a view.
  public let body: AnyView

  /// A stack with `spacing` points between its views, and between its rows.
  public init(
    alignment: VerticalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () throws -> some View
  ) rethrows {
    let nodes = AnyView(try content()).nodes
    let guide = Guide(.vertical, fraction: alignment.fraction)
    body = AnyView { outer in
      var environment = outer
      environment.axis = .horizontal
      let rows = FlowArranger(aligning: guide, spacing: spacing ?? Spacing.usualGap, wraps: true)
      return Layout(rows, try nodes.map { try $0.layout(environment) }) { Layer(stacking: $0, size: $1, in: outer) }
    }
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
      return Layout(OverlapArranger(aligning: Guides(alignment.point)), children) {
        Layer(stacking: $0, size: $1, in: outer)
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

private func stack(_ nodes: [LayoutNode], along axis: LayoutAxis, alignment: Double, spacing: Double?) -> AnyView {
  AnyView { outer in
    var environment = outer
    environment.axis = axis
    let row = StackArranger(
      aligning: Guide(axis.across, fraction: alignment), spacing: spacing, sharing: .aboveMinimums)
    return Layout(row, try nodes.map { try $0.layout(environment) }) { Layer(stacking: $0, size: $1, in: outer) }
  }
}
