internal import Lamina
import LaminaRuntime

public final class UIScreen: Sendable {
  public static let main = UIScreen()

  public var bounds: CGRect { CGRect(Rect(size: Device.current.screen)) }
  public var scale: CGFloat { Device.current.scale }
  public var nativeScale: CGFloat { scale }
}

public enum UIUserInterfaceIdiom: Sendable { case unspecified, phone, pad, tv, carPlay, mac, vision }
public enum UIUserInterfaceStyle: Sendable { case unspecified, light, dark }

public final class UIDevice: Sendable {
  public static let current = UIDevice()

  public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
}

public final class UITraitCollection: Sendable {
  public let userInterfaceStyle: UIUserInterfaceStyle

  public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }

  public static var current: UITraitCollection {
    UITraitCollection(userInterfaceStyle: Device.current.isDark ? .dark : .light)
  }
}
