public enum NSFetchRequestResultType: Sendable {
  case managedObjectResultType, managedObjectIDResultType, dictionaryResultType, countResultType
}

extension NSDictionary: NSFetchRequestResult {}
extension NSNumber: NSFetchRequestResult {}
extension NSManagedObjectID: NSFetchRequestResult {}

/// A key path, or a function of one over the objects that a request finds.
open class NSExpression: NSObject {
  private let keyPath: String
  private let function: String?

  public init(forKeyPath keyPath: String) {
    self.keyPath = keyPath
    function = nil
  }

  public init(forFunction name: String, arguments: [Any]) {
    keyPath = (arguments.first as? NSExpression)?.keyPath ?? "self"
    function = name
  }

  fileprivate func value(over objects: [NSManagedObject]) throws -> Any? {
    let values = objects.compactMap { object in
      keyPath.split(separator: ".").reduce(object as Any?) { ($0 as? NSManagedObject)?.value(forKey: String($1)) }
    }
    func isLess(_ a: Any, _ b: Any) -> Bool { _PlainValue(a).compare(to: _PlainValue(b)) == .orderedAscending }
    var sum: Decimal { values.compactMap(Self.number).reduce(0, +) }
    switch function {
    case nil: return values.first
    case "count:": return NSNumber(value: values.count)
    case "sum:": return NSDecimalNumber(decimal: sum)
    case "average:": return values.isEmpty ? nil : NSDecimalNumber(decimal: sum / Decimal(values.count))
    case "min:": return values.min(by: isLess)
    case "max:": return values.max(by: isLess)
    case let name?: throw CocoaError(.featureUnsupported, userInfo: [NSLocalizedDescriptionKey: "no function \(name)"])
    }
  }

  fileprivate var isAggregate: Bool { function != nil }

  private static func number(_ value: Any) -> Decimal? {
    if let exact = value as? NSDecimalNumber { return exact.decimalValue }
    return value as? Decimal ?? Decimal(string: "\(value)")
  }
}

open class NSExpressionDescription: NSPropertyDescription {
  open var expression: NSExpression?
  open var expressionResultType = NSAttributeType.undefinedAttributeType

  fileprivate func value(over objects: [NSManagedObject]) throws -> Any? {
    let value = try expression?.value(over: objects)
    guard let number = value as? NSDecimalNumber, expressionResultType != .decimalAttributeType else { return value }
    return NSNumber(value: Double("\(number.decimalValue)") ?? number.doubleValue)
  }
}

extension NSFetchRequest {
  /// The objects that it has found, in the form that it asks for.
  func results(of objects: [NSManagedObject]) throws -> [Any] {
    switch resultType {
    case .managedObjectResultType: objects
    case .managedObjectIDResultType: objects.map(\.objectID)
    case .countResultType: [NSNumber(value: objects.count)]
    case .dictionaryResultType: try rows(of: objects)
    }
  }

  private func rows(of objects: [NSManagedObject]) throws -> [NSDictionary] {
    let attributes = objects.first?.entity.properties.filter { $0 is NSAttributeDescription } ?? []
    let columns = (propertiesToFetch ?? attributes).map(Self.column)
    var groups = objects.map { [$0] }
    if propertiesToGroupBy != nil || columns.contains(where: { $0.expression?.isAggregate == true }) {
      groups = try Self.groups(of: objects, by: (propertiesToGroupBy ?? []).map(Self.column))
    } else if returnsDistinctResults {
      groups = objects.isEmpty ? [] : try Self.groups(of: objects, by: columns)
    }
    return try groups.map { try Self.row(columns, over: $0) }
  }

  /// With no column, all are one group, even if there are none.
  private static func groups(of objects: [NSManagedObject], by columns: [NSExpressionDescription]) throws
    -> [[NSManagedObject]]
  {
    guard !columns.isEmpty else { return [objects] }
    var places: [[String]: Int] = [:]
    var groups: [[NSManagedObject]] = []
    for object in objects {
      let key = try columns.map { String(describing: try $0.value(over: [object])) }
      if places[key] == nil {
        places[key] = groups.count
        groups.append([])
      }
      groups[places[key, default: 0]].append(object)
    }
    return groups
  }

  private static func row(_ columns: [NSExpressionDescription], over objects: [NSManagedObject]) throws -> NSDictionary
  {
    var row: [String: Any] = [:]
    for column in columns { row[column.name] = try column.value(over: objects) }
    return NSDictionary(dictionary: row)
  }

  private static func column(_ property: Any) -> NSExpressionDescription {
    if let column = property as? NSExpressionDescription { return column }
    let column = NSExpressionDescription()
    column.name = (property as? NSPropertyDescription)?.name ?? "\(property)"
    column.expression = NSExpression(forKeyPath: column.name)
    column.expressionResultType = .decimalAttributeType
    return column
  }
}
