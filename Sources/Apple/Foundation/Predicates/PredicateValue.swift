/// An object whose properties can be asked for by name.
public protocol _KeyValueCoding {
  func value(forKey key: String) -> Any?
}

/// A value as predicates and sort descriptors compare it.
public enum _PlainValue {
  case nothing
  case number(Double)
  case text(String)
  case list([_PlainValue])
  case object(AnyObject)

  public init(_ value: Any?) {
    switch value.flatMap(Self.unwrapped) {
    case nil, is NSNull: self = .nothing
    case let text as String: self = .text(text)
    case let flag as Bool: self = .number(flag ? 1 : 0)
    case let number as any BinaryInteger: self = .number(Double(number))
    case let number as any BinaryFloatingPoint: self = .number(Double(number))
    case let number as NSNumber: self = .number(number.doubleValue)
    case let number as Decimal: self = .number(NSDecimalNumber(decimal: number).doubleValue)
    case let date as Date: self = .number(date.timeIntervalSinceReferenceDate)
    case let id as UUID: self = .text(id.uuidString)
    case let set as NSSet: self = .list(set.allObjects.map(Self.init))
    case let set as NSOrderedSet: self = .list(set.array.map(Self.init))
    case let values as [String: Any]: self = .object(Record(values))
    case let items as any Sequence: self = .list(items.map { Self($0) })
    case let other?: self = type(of: other) is AnyClass ? .object(other as AnyObject) : .text("\(other)")
    }
  }

  /// Through a list, it gives each member's.
  public subscript(keyPath path: String) -> _PlainValue {
    path.split(separator: ".").reduce(self) { value, key in
      switch value {
      case _ where key.uppercased() == "SELF": value
      case .list(let items):
        key == "@count" ? .number(Double(items.count)) : .list(items.map { $0[keyPath: String(key)] })
      case .text(let text) where key == "length": .number(Double(text.utf16.count))
      case .object(let object): Self((object as? any _KeyValueCoding)?.value(forKey: String(key)))
      default: .nothing
      }
    }
  }

  /// Nil for two that have no order and are not the same.
  public func compare(to other: Self, options: String.CompareOptions = []) -> ComparisonResult? {
    switch (self, other) {
    case (.nothing, .nothing): .orderedSame
    case (.number(let a), .number(let b)): a < b ? .orderedAscending : a > b ? .orderedDescending : .orderedSame
    case (.text(let a), .text(let b)): a.compare(b, options: options)
    case (.object(let a), .object(let b)): a === b ? .orderedSame : nil
    default: nil
    }
  }

  var members: [_PlainValue] { if case .list(let items) = self { items } else { [] } }

  private static func unwrapped(_ value: Any) -> Any? {
    let mirror = Mirror(reflecting: value)
    return mirror.displayStyle == .optional ? mirror.children.first.flatMap { unwrapped($0.value) } : value
  }
}

private final class Record: _KeyValueCoding {
  private let values: [String: Any]

  init(_ values: [String: Any]) { self.values = values }

  func value(forKey key: String) -> Any? { values[key] }
}

// Apps write `id as CVarArg`, which Apple's bridging allows.
// swift-format-ignore: AvoidRetroactiveConformances
extension UUID: @retroactive CVarArg {
  public var _cVarArgEncoding: [Int] { uuidString._cVarArgEncoding }
}

// swift-format-ignore: AvoidRetroactiveConformances
extension Array: @retroactive CVarArg, @retroactive _CVarArgObject {
  public var _cVarArgEncoding: [Int] { _cVarArgObject._cVarArgEncoding }
  public var _cVarArgObject: any CVarArg { NSString(string: NSArray(array: self).description) }
}
