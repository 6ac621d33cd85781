open class ListFormatter: Formatter {
  open var locale = Locale.current
  open var itemFormatter: Formatter?

  open class func localizedString(byJoining strings: [String]) -> String { ListFormatter().string(from: strings) ?? "" }

  open func string(from items: [Any]) -> String? {
    items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(.list(type: .and).locale(locale))
  }

  open override func string(for object: Any?) -> String? { (object as? [Any]).flatMap(string(from:)) }
}
