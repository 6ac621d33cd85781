internal import Lamina

public class UIVisualEffect {}

public final class UIBlurEffect: UIVisualEffect {
  public struct Style: Sendable {
    fileprivate let material: Material
    /// Nil follows the device.
    fileprivate var scheme: ColorScheme?

    private var inLight: Self { Self(material: material, scheme: .light) }
    private var inDark: Self { Self(material: material, scheme: .dark) }

    public static let systemUltraThinMaterial = Self(material: .ultraThin), systemThinMaterial = Self(material: .thin),
      systemMaterial = Self(material: .regular),
      systemThickMaterial = Self(material: .thick), systemChromeMaterial = systemMaterial,
      regular = systemUltraThinMaterial, prominent = systemMaterial
    public static let light = regular.inLight, extraLight = systemMaterial.inLight,
      systemUltraThinMaterialLight = light, systemThinMaterialLight = systemThinMaterial.inLight,
      systemMaterialLight = extraLight, systemThickMaterialLight = systemThickMaterial.inLight,
      systemChromeMaterialLight = extraLight
    public static let dark = systemMaterial.inDark, systemUltraThinMaterialDark = regular.inDark,
      systemThinMaterialDark = systemThinMaterial.inDark,
      systemMaterialDark = dark, systemThickMaterialDark = systemThickMaterial.inDark, systemChromeMaterialDark = dark
  }

  fileprivate let style: Style

  public init(style: Style) { self.style = style }
}

open class UIVisualEffectView: UIView {
  open var effect: UIVisualEffect?
  open var contentView: UIView { self }

  open override class var layerClass: AnyClass { MaterialLayer.self }

  public init(effect: UIVisualEffect? = nil) {
    self.effect = effect
    super.init(frame: .zero)
  }

  public required init?(coder: NSCoder) { nil }
}

private final class MaterialLayer: CALayer {
  override func ownContent() -> Layer? {
    guard let style = onMainActor(view, { (($0 as? UIVisualEffectView)?.effect as? UIBlurEffect)?.style }) else {
      return nil
    }
    return Rectangle().fill(style.material).preferredColorScheme(style.scheme).layer(in: bounds)
  }
}
