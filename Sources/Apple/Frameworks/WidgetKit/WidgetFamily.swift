public enum WidgetFamily: Int, CaseIterable, CustomStringConvertible, Sendable {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge, accessoryCircular, accessoryRectangular,
    accessoryInline

  /// From Apple's Human Interface Guidelines, for a phone of 393 points and an iPad of 834.
  var size: CGSize {
    switch self {
    case .systemSmall: CGSize(width: 158, height: 158)
    case .systemMedium: CGSize(width: 338, height: 158)
    case .systemLarge: CGSize(width: 338, height: 354)
    case .systemExtraLarge: CGSize(width: 715, height: 342)
    case .accessoryCircular: CGSize(width: 72, height: 72)
    case .accessoryRectangular: CGSize(width: 160, height: 72)
    case .accessoryInline: CGSize(width: 234, height: 26)
    }
  }

  var isAccessory: Bool { rawValue >= Self.accessoryCircular.rawValue }

  public var description: String {
    [
      "systemSmall", "systemMedium", "systemLarge", "systemExtraLarge", "accessoryCircular", "accessoryRectangular",
      "accessoryInline",
    ][rawValue]
  }
}

public enum WidgetRenderingMode: Sendable { case fullColor, accented, vibrant }

private enum FamilyKey: EnvironmentKey {
  static let defaultValue = WidgetFamily.systemMedium
}

extension EnvironmentValues {
  private static let usualMargin: CGFloat = 16

  public internal(set) var widgetFamily: WidgetFamily {
    get { self[FamilyKey.self] }
    set { self[FamilyKey.self] = newValue }
  }

  public var widgetRenderingMode: WidgetRenderingMode { widgetFamily.isAccessory ? .vibrant : .fullColor }
  public var showsWidgetContainerBackground: Bool { !widgetFamily.isAccessory }

  public var widgetContentMargins: EdgeInsets {
    let margin = widgetFamily.isAccessory ? 0 : Self.usualMargin
    return EdgeInsets(top: margin, leading: margin, bottom: margin, trailing: margin)
  }
}

extension ContainerBackgroundPlacement {
  public static let widget = Self(_name: "widget")
}

nonisolated public struct AccessoryWidgetBackground: View {
  public init() {}

  public var body: some View { Color.white.opacity(0.2) }
}

nonisolated extension View {
  // These count only for a tap, or on a home screen that is tinted.
  public func widgetURL(_ url: URL?) -> some View { self }
  public func widgetAccentable(_ isAccentable: Bool = true) -> some View { self }
}
