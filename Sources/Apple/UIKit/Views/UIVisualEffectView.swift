internal import Lamina
import LaminaRuntime

public class UIVisualEffect {}

public final class UIBlurEffect: UIVisualEffect {
  public enum Style: Sendable {
    case extraLight, light, dark, regular, prominent
    case systemUltraThinMaterial, systemUltraThinMaterialLight, systemUltraThinMaterialDark
    case systemThinMaterial, systemThinMaterialLight, systemThinMaterialDark
    case systemMaterial, systemMaterialLight, systemMaterialDark
    case systemThickMaterial, systemThickMaterialLight, systemThickMaterialDark
    case systemChromeMaterial, systemChromeMaterialLight, systemChromeMaterialDark
  }

  private let style: Style

  public init(style: Style) { self.style = style }

  fileprivate var frosting: Theme.Frosting {
    let materials = Theme.current.materials
    return switch style {
    case .systemUltraThinMaterial, .systemUltraThinMaterialLight, .systemUltraThinMaterialDark, .regular, .light:
      materials.ultraThin
    case .systemThinMaterial, .systemThinMaterialLight, .systemThinMaterialDark: materials.thin
    case .systemMaterial, .systemMaterialLight, .systemMaterialDark, .prominent, .extraLight, .dark: materials.regular
    case .systemThickMaterial, .systemThickMaterialLight, .systemThickMaterialDark: materials.thick
    case .systemChromeMaterial, .systemChromeMaterialLight, .systemChromeMaterialDark: materials.bar
    }
  }

  fileprivate func veil(isDark: Bool) -> CoreColor {
    switch style {
    case .light, .extraLight, .systemUltraThinMaterialLight, .systemThinMaterialLight, .systemMaterialLight,
      .systemThickMaterialLight, .systemChromeMaterialLight:
      frosting.veil.light
    case .dark, .systemUltraThinMaterialDark, .systemThinMaterialDark, .systemMaterialDark, .systemThickMaterialDark,
      .systemChromeMaterialDark:
      frosting.veil.dark
    default: isDark ? frosting.veil.dark : frosting.veil.light
    }
  }
}

public final class UIGlassEffect: UIVisualEffect {
  public enum Style: Sendable { case regular, clear }

  package let style: Style
  public var tintColor: UIColor?
  public var isInteractive = false

  public init(style: Style = .regular) { self.style = style }
}

open class UIVisualEffectView: UIView {
  open var effect: UIVisualEffect?
  public let contentView = UIView()

  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(contentView)
  }

  public convenience override init(frame: CGRect) {
    self.init(effect: nil)
    self.frame = frame
  }

  public required init?(coder: NSCoder) { nil }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if (effect as? UIGlassEffect)?.isInteractive == true {
      unsupported("glass that reacts to a finger", instead: "it stays as it is")
    }
    super.touchesBegan(touches, with: event)
  }

  override func content() -> Layer? {
    guard let blur = effect as? UIBlurEffect else { return effect == nil ? nil : face?.layer() }
    let outline = CorePath(Rect(bounds))
    let backdrop = Piece(blurringBehind: outline, as: blur.frosting)
    let veil = Layer(content: .path(outline, fill: .color(blur.veil(isDark: traitCollection.isDark))))
    return Layer(sublayers: [backdrop.finished, veil])
  }
}
