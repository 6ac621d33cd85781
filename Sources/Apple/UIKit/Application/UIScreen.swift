internal import Lamina
import LaminaRuntime

public final class UIScreen: Sendable {
  public static let main = UIScreen()

  public var bounds: CGRect { CGRect(Rect(size: Device.current.screen)) }
  public var scale: CGFloat { Device.current.scale }
  public var nativeScale: CGFloat { scale }

  public var traitCollection: UITraitCollection {
    var values = TraitValues()
    values.style = Device.current.isDark ? .dark : .light
    values.horizontalSizeClass = .compact
    values.verticalSizeClass = bounds.width > bounds.height ? .compact : .regular
    values.contentSize = .large
    values.displayScale = scale
    return UITraitCollection(values: values)
  }
}

public final class UIDevice: Sendable {
  public static let current = UIDevice()

  public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
}
