import LaminaRuntime
import LaminaTime

extension EnvironmentValues {
  /// What a device's settings come to.
  init(on device: Device) {
    self.init()
    locale = device.clock.locality.locale
    calendar = device.clock.locality.calendar
    timeZone = device.clock.locality.timeZone
    colorScheme = device.variant.isDark ? .dark : .light
    dynamicTypeSize = DynamicTypeSize.allCases[device.variant.textSize.rawValue]
    layoutDirection = locale.isRightToLeft ? .rightToLeft : .leftToRight
    setSizeClasses(for: device.screen)
  }

  mutating func setSizeClasses(for screen: Screen) {
    horizontalSizeClass = screen.isWide ? .regular : .compact
    verticalSizeClass = screen.isShort ? .compact : .regular
  }
}

public enum LegibilityWeight: Sendable { case regular, bold }

extension EnvironmentValues {
  /// Only a program's own views heed these.
  @Entry public var legibilityWeight: LegibilityWeight? = .regular
  @Entry public var isLuminanceReduced: Bool = false

  public var undoManager: UndoManager? { Device.current[Undoing.self].manager }
}

private final class Undoing: DeviceService {
  let manager = onMainActor(()) { _ in UndoManager() }
}
