public enum _PickerLook: Sendable { case automatic, menu, segmented, wheel, inline, link }

public protocol PickerStyle {
  var _look: _PickerLook { get }
}

public struct DefaultPickerStyle: PickerStyle {
  public let _look = _PickerLook.automatic
  public init() {}
}

public struct MenuPickerStyle: PickerStyle {
  public let _look = _PickerLook.menu
  public init() {}
}

public struct SegmentedPickerStyle: PickerStyle {
  public let _look = _PickerLook.segmented
  public init() {}
}

/// Outside a menu it is a row of segments.
public struct PalettePickerStyle: PickerStyle {
  public let _look = _PickerLook.segmented
  public init() {}
}

public struct WheelPickerStyle: PickerStyle {
  public let _look = _PickerLook.wheel
  public init() {}
}

public struct InlinePickerStyle: PickerStyle {
  public let _look = _PickerLook.inline
  public init() {}
}

public struct NavigationLinkPickerStyle: PickerStyle {
  public let _look = _PickerLook.link
  public init() {}
}

extension PickerStyle where Self == DefaultPickerStyle { public static var automatic: Self { Self() } }
extension PickerStyle where Self == MenuPickerStyle { public static var menu: Self { Self() } }
extension PickerStyle where Self == SegmentedPickerStyle { public static var segmented: Self { Self() } }
extension PickerStyle where Self == PalettePickerStyle { public static var palette: Self { Self() } }
extension PickerStyle where Self == WheelPickerStyle { public static var wheel: Self { Self() } }
extension PickerStyle where Self == InlinePickerStyle { public static var inline: Self { Self() } }
extension PickerStyle where Self == NavigationLinkPickerStyle { public static var navigationLink: Self { Self() } }

extension EnvironmentValues {
  @Entry var pickerLook: _PickerLook = .automatic
}

nonisolated extension View {
  public func pickerStyle(_ style: some PickerStyle) -> some View { environment(\.pickerLook, style._look) }
}
