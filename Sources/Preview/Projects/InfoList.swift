import Foundation

/// An app's `Info.plist`, as Xcode makes it from a file and the build settings.
enum InfoList {
  private static let settingsOfKeys = [
    "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER",
    "CFBundleName": "PRODUCT_NAME",
    "CFBundleShortVersionString": "MARKETING_VERSION",
    "CFBundleVersion": "CURRENT_PROJECT_VERSION",
    "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
  ]

  /// As XML.
  static func contents(of file: [String: Any], settings: BuildSettings) -> Data? {
    var list = file.mapValues { expanded($0, settings) }
    for (key, setting) in settingsOfKeys where list[key] == nil { list[key] = settings[setting] }
    for setting in settings.names where setting.hasPrefix("INFOPLIST_KEY_") {
      let value = settings[setting] ?? ""
      list[String(setting.trimmingPrefix("INFOPLIST_KEY_"))] = ["YES": true, "NO": false][value] ?? value as Any
    }
    return try? PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)
  }

  private static func expanded(_ value: Any, _ settings: BuildSettings) -> Any {
    switch value {
    case let text as String: settings.expanding(text)
    case let items as [Any]: items.map { expanded($0, settings) }
    case let table as [String: Any]: table.mapValues { expanded($0, settings) }
    default: value
    }
  }
}
