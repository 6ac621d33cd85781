extension NSSortDescriptor {
  public convenience init(key: String?, ascending: Bool) {
    self.init(keyPath: \NSObject.[plainAt: key ?? "self"], ascending: ascending, comparator: Self.order)
  }

  public convenience init<Root, Value>(keyPath: KeyPath<Root, Value?>, ascending: Bool) {
    self.init(keyPath: keyPath, ascending: ascending, comparator: Self.order)
  }

  public convenience init<Root>(keyPath: KeyPath<Root, Bool>, ascending: Bool) {
    self.init(keyPath: keyPath, ascending: ascending, comparator: Self.order)
  }

  /// What has no value comes first.
  private static func order(_ a: Any, _ b: Any) -> ComparisonResult {
    let first = a as? _PlainValue ?? _PlainValue(a)
    if let order = first.compare(to: b as? _PlainValue ?? _PlainValue(b)) { return order }
    return if case .nothing = first { .orderedAscending } else { .orderedDescending }
  }
}

extension NSObject {
  fileprivate subscript(plainAt path: String) -> _PlainValue {
    (self is any _KeyValueCoding ? .object(self) : _PlainValue(self))[keyPath: path]
  }
}
