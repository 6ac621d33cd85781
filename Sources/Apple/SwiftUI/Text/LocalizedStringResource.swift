import LaminaRuntime

/// Words that are translated only when they are used. No table of translations is read, so they stay as written.
public struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation, Sendable {
  public enum BundleDescription: Sendable {
    case main
    case forClass(AnyClass)
    case atURL(URL)
  }

  public let key: String
  public let defaultValue: String.LocalizationValue
  public let table: String?
  public var locale: Locale
  public let bundle: BundleDescription

  public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    key = keyAndValue.pattern
    defaultValue = keyAndValue
    self.table = table
    self.locale = locale
    self.bundle = bundle
  }

  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
    bundle: BundleDescription = .main, comment: StaticString? = nil
  ) {
    self.key = key.description
    self.defaultValue = defaultValue
    self.table = table
    self.locale = locale
    self.bundle = bundle
  }

  @_disfavoredOverload public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Bundle,
    comment: StaticString? = nil
  ) {
    self.init(keyAndValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL), comment: comment)
  }

  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

  public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
  }

  public static func == (first: Self, second: Self) -> Bool {
    first.key == second.key && first.defaultValue == second.defaultValue && first.table == second.table
      && first.locale == second.locale
  }
}

extension LocalizedStringResource: _Words {
  public var _text: Text { Text(self) }
}

extension LocalizedStringKey {
  init(resource: LocalizedStringResource) {
    self = resource.defaultValue.words
    needsTable = resource.table != nil
  }
}

nonisolated extension Text {
  @_disfavoredOverload public init(_ resource: LocalizedStringResource) {
    self.init(LocalizedStringKey(resource: resource))
  }
}

extension String {
  public init(
    localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
    comment: StaticString? = nil
  ) {
    if table != nil { warnOfStringTables() }
    self = keyAndValue.string(for: locale)
  }

  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale = .current, comment: StaticString? = nil
  ) {
    self.init(localized: defaultValue, table: table, bundle: bundle, locale: locale, comment: comment)
  }

  @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
    self.init(localized: resource.defaultValue, table: resource.table, locale: resource.locale)
  }
}

func warnOfStringTables() {
  unsupported("tables of strings", instead: "the words are shown as the code has them")
}
