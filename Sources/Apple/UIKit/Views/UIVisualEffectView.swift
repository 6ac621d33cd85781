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

  fileprivate func veil(isDark: Bool) -> CoreColor {
    let materials = Theme.current.materials
    func adapted(_ shade: Shade) -> CoreColor { isDark ? shade.dark : shade.light }

    return switch style {
    case .systemUltraThinMaterial, .regular: adapted(materials.ultraThin)
    case .systemUltraThinMaterialLight, .light: materials.ultraThin.light
    case .systemUltraThinMaterialDark: materials.ultraThin.dark
    case .systemThinMaterial: adapted(materials.thin)
    case .systemThinMaterialLight: materials.thin.light
    case .systemThinMaterialDark: materials.thin.dark
    case .systemMaterial, .prominent: adapted(materials.regular)
    case .systemMaterialLight, .extraLight: materials.regular.light
    case .systemMaterialDark, .dark: materials.regular.dark
    case .systemThickMaterial: adapted(materials.thick)
    case .systemThickMaterialLight: materials.thick.light
    case .systemThickMaterialDark: materials.thick.dark
    case .systemChromeMaterial: adapted(materials.bar)
    case .systemChromeMaterialLight: materials.bar.light
    case .systemChromeMaterialDark: materials.bar.dark
    }
  }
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

  override func content() -> Layer? {
    guard let blur = effect as? UIBlurEffect else { return nil }
    let outline = CorePath(Rect(bounds))
    let backdrop = Piece(blurringBehind: outline, radius: Theme.current.materials.blurRadius)
    let veil = Layer(content: .path(outline, fill: .color(blur.veil(isDark: traitCollection.isDark))))
    return Layer(sublayers: [backdrop.finished, veil])
  }
}
