internal import Lamina
internal import LaminaLayout
import LaminaRuntime

extension Context {
  /// A row or a column, which runs across its guide's axis.
  func stack(_ content: some View, aligning guide: Guide, spacing: CGFloat?) -> ContainerElement {
    let arranger = StackArranger(aligning: guide, spacing: spacing.map { Double($0) })
    return ContainerElement(
      children(of: content, along: guide.axis.across), in: self, arranger: arranger, axis: guide.axis.across)
  }
}

nonisolated public struct HStack<Content: View>: View {
  private let stack: Primitive

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    stack = Primitive { [content = content()] in [$0.stack(content, aligning: alignment.guide, spacing: spacing)] }
  }

  public var body: some View { stack }
}

nonisolated public struct VStack<Content: View>: View {
  private let stack: Primitive

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    stack = Primitive { [content = content()] in [$0.stack(content, aligning: alignment.guide, spacing: spacing)] }
  }

  public var body: some View { stack }
}

nonisolated public struct ZStack<Content: View>: View {
  private let stack: Primitive

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    stack = Primitive { [content = content()] in [$0.overlapping(content, alignment: alignment)] }
  }

  public var body: some View { stack }
}

nonisolated public struct Spacer: View, Sendable {
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) { self.minLength = minLength }

  public var body: some View {
    Primitive { context in
      let least = minLength.map { Double($0) } ?? Spacing.usualGap
      let stackAxis = context.inputs.stackAxis
      func length(_ offered: Double?, along axis: LayoutAxis) -> Double {
        stackAxis == axis.across ? 0 : max(offered ?? least, least)
      }
      let spacer = Leaf(in: context) {
        Size(width: length($0.width, along: .horizontal), height: length($0.height, along: .vertical))
      } draw: { _ in
        []
      }
      spacer.priority = -.infinity
      spacer.spacing.wantsNone = true
      return [spacer]
    }
  }
}

/// By this, a menu parts its rows.
enum IsDividerKey: LayoutValueKey {
  static let defaultValue = false
}

nonisolated public struct Divider: View, Sendable {
  public init() {}

  public var body: some View {
    Primitive { context in
      let line = Rule(axis: context.inputs.stackAxis == .horizontal ? .vertical : .horizontal)
      return context.elements(of: line.layoutValue(key: IsDividerKey.self, value: true))
    }
  }
}
