internal import Lamina
import LaminaRuntime

public final class UIScreen: Sendable {
  public static let main = UIScreen()

  public var bounds: CGRect { CGRect(Rect(size: Device.current.screen.size)) }
  public var scale: CGFloat { Device.current.scale }
  public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
  public var maximumFramesPerSecond: Int { 60 }
  public var nativeScale: CGFloat { scale }

  public var traitCollection: UITraitCollection {
    let device = Device.current
    var values = TraitValues()
    values.style = device.variant.isDark ? .dark : .light
    values.horizontalSizeClass = device.screen.isWide ? .regular : .compact
    values.verticalSizeClass = device.screen.isShort ? .compact : .regular
    values.contentSize = UIContentSizeCategory(device.variant.textSize)
    values.displayScale = scale
    return UITraitCollection(values: values)
  }
}

public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
  public var isFlat: Bool { self == .faceUp || self == .faceDown }
}

public enum UIInterfaceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let portrait = Self(rawValue: 1 << 1)
  public static let portraitUpsideDown = Self(rawValue: 1 << 2)
  public static let landscapeRight = Self(rawValue: 1 << 3)
  public static let landscapeLeft = Self(rawValue: 1 << 4)
  public static let landscape: Self = [.landscapeLeft, .landscapeRight]
  public static let allButUpsideDown: Self = [.portrait, .landscape]
  public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]
}

public final class UIDevice: Sendable {
  public static let current = UIDevice()
  /// A device is never turned while it is drawn.
  public static let orientationDidChangeNotification = Notification.Name("UIDeviceOrientationDidChangeNotification")

  public var userInterfaceIdiom: UIUserInterfaceIdiom { Device.current.screen.isPad ? .pad : .phone }
  public var orientation: UIDeviceOrientation { Device.current.screen.isTurned ? .landscapeLeft : .portrait }
  public var model: String { Device.current.screen.isPad ? "iPad" : "iPhone" }
  public var name: String { model }
  public var identifierForVendor: UUID? { UUID(uuidString: "00000000-0000-4000-8000-000000000001") }
  public var systemName: String { Device.current.screen.isPad ? "iPadOS" : "iOS" }
  public var systemVersion: String { Device.current.variant.system.rawValue + ".0" }
}
