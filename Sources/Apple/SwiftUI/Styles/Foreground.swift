/// The styles of the levels of a hierarchy. One may refer to the foreground that it replaces.
final class Foreground: Sendable {
  fileprivate let styles: [any ShapeStyle]
  fileprivate let outer: Foreground?

  init(_ styles: [any ShapeStyle], outer: Foreground?) {
    self.styles = styles
    self.outer = outer
  }

  var levels: Int { styles.count }
  /// The innermost that is a plain colour.
  var firstColor: Color? { styles.first as? Color ?? outer?.firstColor }
}

public struct HierarchicalShapeStyle: ShapeStyle {
  let depth: Int

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    let styles = environment.foreground?.styles ?? [Color.primary]
    var outer = environment
    outer.foreground = environment.foreground?.outer
    let style: any ShapeStyle = styles.count > 1 ? styles[min(depth, styles.count - 1)] : styles[0].level(depth)
    return style.ink(in: outer)
  }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: Self { Self(depth: 0) }
  public static var secondary: Self { Self(depth: 1) }
  public static var tertiary: Self { Self(depth: 2) }
  public static var quaternary: Self { Self(depth: 3) }
  public static var quinary: Self { Self(depth: 4) }
}

nonisolated extension View {
  public func foregroundStyle(_ style: some ShapeStyle) -> some View { foreground([style]) }

  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    foreground([primary, secondary])
  }

  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
    -> some View
  {
    foreground([primary, secondary, tertiary])
  }

  public func foregroundColor(_ color: Color?) -> some View { foreground([color ?? .primary]) }

  public func accentColor(_ color: Color?) -> some View {
    inEnvironment(given: color as Any) { values in values.accent = color.map { Color($0.core(in: values)) } }
  }

  public func backgroundStyle(_ style: some ShapeStyle) -> some View {
    inEnvironment(given: style) { $0.backgroundFill = style.ink(in: $0) }
  }

  public func tint(_ style: (some ShapeStyle)?) -> some View {
    inEnvironment(given: style as Any) { values in values.tint = style?.ink(in: values) }
  }

  @_disfavoredOverload public func tint(_ color: Color?) -> some View { environment(\.tint, color) }

  private func foreground(_ styles: [any ShapeStyle]) -> Modified<Self> {
    inEnvironment(given: styles) { $0.foreground = Foreground(styles, outer: $0.foreground) }
  }
}
