internal import Lamina

public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle
  func resolve(in environment: EnvironmentValues) -> Resolved
}

/// A style whose lower levels are colours of their own, and not itself made paler.
protocol LayeredStyle: ShapeStyle {
  /// From the primary level on.
  func colorsByLevel(in environment: EnvironmentValues) -> [Color]?
}

nonisolated extension Color: LayeredStyle {
  func colorsByLevel(in environment: EnvironmentValues) -> [Color]? { self == .primary ? Color.labelLevels : nil }
}

/// From the primary level on.
private let opacitiesByLevel = [1, 0.5, 0.25, 0.18, 0.1]

extension ShapeStyle where Self == AnyShapeStyle {
  public static func opacity(_ opacity: Double) -> some ShapeStyle { ForegroundStyle().opacity(opacity) }
  public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { ForegroundStyle().blendMode(mode) }
  public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }
}

extension ShapeStyle {
  func ink(in environment: EnvironmentValues) -> Ink { self as? Ink ?? resolve(in: environment).ink(in: environment) }

  public func opacity(_ opacity: Double) -> some ShapeStyle { DerivedStyle { ink(in: $0).faded(to: opacity) } }
  public func blendMode(_ mode: BlendMode) -> some ShapeStyle { changed { $0.blendMode = mode } }
  public func shadow(_ style: ShadowStyle) -> some ShapeStyle { DerivedStyle { ink(in: $0).adding(style, in: $0) } }
  public func `in`(_ rect: CGRect) -> some ShapeStyle { changed { $0.bounds = Rect(rect) } }

  public var secondary: some ShapeStyle { level(1) }
  public var tertiary: some ShapeStyle { level(2) }
  public var quaternary: some ShapeStyle { level(3) }
  public var quinary: some ShapeStyle { level(4) }

  /// The style at a depth in a hierarchy, counted from 0.
  func level(_ level: Int) -> some ShapeStyle {
    DerivedStyle { environment in
      guard level > 0 else { return ink(in: environment) }
      guard let colors = (self as? any LayeredStyle)?.colorsByLevel(in: environment) else {
        return ink(in: environment).faded(to: opacitiesByLevel[level])
      }
      return colors[min(level, colors.count - 1)].ink(in: environment)
    }
  }

  private func changed(_ change: @escaping @Sendable (inout Ink) -> Void) -> some ShapeStyle {
    DerivedStyle { environment in
      var ink = ink(in: environment)
      change(&ink)
      return ink
    }
  }
}

private struct DerivedStyle: ShapeStyle {
  let make: @Sendable (EnvironmentValues) -> Ink

  func resolve(in environment: EnvironmentValues) -> Ink { make(environment) }
}

public struct AnyShapeStyle: ShapeStyle {
  private let base: any ShapeStyle

  public init(_ style: some ShapeStyle) { base = style }
  init(erasing style: any ShapeStyle) { base = style }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle { base.ink(in: environment) }
}

public struct ShadowStyle: Equatable, Sendable {
  let isInner: Bool
  var color: Color
  let radius: Double
  let offset: Point

  public static func drop(
    color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self {
    Self(isInner: false, color: color, radius: radius, offset: Point(x, y))
  }

  public static func inner(
    color: Color = Color(white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
  ) -> Self {
    Self(isInner: true, color: color, radius: radius, offset: Point(x, y))
  }
}
