import LaminaRuntime

/// A blur of what lies behind, under a veil.
public struct Material: ShapeStyle {
  fileprivate let veil: Color

  public static let ultraThin = Material(veil: Color(themed: \.materials.ultraThin))
  public static let thin = Material(veil: Color(themed: \.materials.thin))
  public static let regular = Material(veil: Color(themed: \.materials.regular))
  public static let thick = Material(veil: Color(themed: \.materials.thick))
  public static let ultraThick = Material(veil: Color(themed: \.materials.ultraThick))

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    var ink = veil.ink(in: environment)
    ink.backdropBlur = Theme.current.materials.blurRadius
    return ink
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { Material(veil: Color(themed: \.materials.bar)) }
}
