import Combine

public protocol NSFetchRequestResult: AnyObject {}

public final class NSManagedObjectID: NSObject, @unchecked Sendable {
  fileprivate let serial: Int
  weak var object: NSManagedObject?

  nonisolated(unsafe) private static var lastSerial = 0

  fileprivate override init() {
    Self.lastSerial += 1
    serial = Self.lastSerial
  }

  public func uriRepresentation() -> URL { URL(string: "x-coredata:///p\(serial)") ?? URL(filePath: "/") }
}

open class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject, _KeyValueCoding {
  struct Contents {
    var attributes: [String: Any] = [:]
    var related: [String: [NSManagedObject]] = [:]
  }

  public let objectWillChange = ObservableObjectPublisher()
  public let entity: NSEntityDescription
  public let objectID = NSManagedObjectID()
  public internal(set) weak var managedObjectContext: NSManagedObjectContext?
  /// Its store, which may outlive the context that it was inserted into.
  weak var coordinator: NSPersistentStoreCoordinator?
  var contents = Contents()
  /// As it was last saved. Nil if it never was.
  var saved: Contents?
  var isChanged = false
  public internal(set) var isDeleted = false

  public required init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
    self.entity = entity
    contents.attributes = entity.attributesByName.compactMapValues(\.defaultValue)
    super.init()
    objectID.object = self
    context?.insert(self)
  }

  public convenience override init() { self.init(entity: Self.entity(), insertInto: nil) }

  open class func entity() -> NSEntityDescription {
    NSManagedObjectModel.inUse.lazy.compactMap { $0.entity(of: self) }.first
      ?? NSEntityDescription("\(self)", className: "\(self)", ancestors: [], [])
  }

  @_disfavoredOverload public class func fetchRequest() -> NSFetchRequest<any NSFetchRequestResult> {
    NSFetchRequest(entityName: entity().name ?? "")
  }

  /// So that a set of them has one order on every run.
  open override var hash: Int { objectID.serial }
  open var isInserted: Bool { managedObjectContext != nil && saved == nil }
  open var isUpdated: Bool { isChanged && saved != nil }
  open var hasChanges: Bool { isChanged || isInserted || isDeleted }
  open var isFault: Bool { false }

  open func awakeFromInsert() {}
  open func willSave() {}

  open func value(forKey key: String) -> Any? {
    guard let relationship = entity.relationshipsByName[key] else { return contents.attributes[key] }
    let others = contents.related[key] ?? []
    return !relationship.isToMany
      ? others.first : relationship.isOrdered ? NSOrderedSet(array: others) : NSSet(array: others)
  }

  open func setValue(_ value: Any?, forKey key: String) {
    guard entity.relationshipsByName[key] == nil else { return relate(Self.objects(in: value), as: key) }
    change { if case .nothing = _PlainValue(value) { $0.attributes[key] = nil } else { $0.attributes[key] = value } }
  }

  func change(_ edit: (inout Contents) -> Void) {
    objectWillChange.send()
    edit(&contents)
    isChanged = true
    coordinator?.noteChange()
  }

  /// Keeps the other ends in step.
  func relate(_ others: [NSManagedObject], as key: String) {
    let old = contents.related[key] ?? []
    guard old != others else { return }
    change { $0.related[key] = others }
    guard let inverse = entity.relationshipsByName[key]?.inverseName else { return }
    for lost in old where !others.contains(lost) { lost._remove(self, from: inverse) }
    for gained in others where !old.contains(gained) { gained._add(self, to: inverse) }
  }

  private static func objects(in value: Any?) -> [NSManagedObject] {
    let plain = _PlainValue(value)
    guard case .list(let members) = plain else {
      return if case .object(let object as NSManagedObject) = plain { [object] } else { [] }
    }
    return members.compactMap { if case .object(let object) = $0 { object as? NSManagedObject } else { nil } }
  }
}

/// `lamina preview` compiles each `@NSManaged` member to a call of one of these.
extension NSManagedObject {
  public func _value<Value>(_ key: String) -> Value {
    let own = value(forKey: key)
    if let value = own as? Value { return value }
    let number: Double? = if case .number(let number) = _PlainValue(own) { number } else { nil }
    // What is not optional has a value all the same.
    let forms: [Any] =
      entity.relationshipsByName[key] != nil
      ? [Set(contents.related[key] ?? [])]
      : [
        NSNumber(value: number ?? 0), NSDecimalNumber(value: number ?? 0), Decimal(number ?? 0), "", Data(),
        Date(timeIntervalSinceReferenceDate: 0), UUID(),
      ]
    guard let value = forms.lazy.compactMap({ $0 as? Value }).first else {
      fatalError("the \(key) of a \(Self.self) is read, and it has none")
    }
    return value
  }

  public func _add(_ added: Any, to key: String) {
    let own = entity.relationshipsByName[key]?.isToMany == true ? contents.related[key] ?? [] : []
    relate(own + Self.objects(in: added).filter { !own.contains($0) }, as: key)
  }

  public func _remove(_ removed: Any, from key: String) {
    let gone = Self.objects(in: removed)
    relate((contents.related[key] ?? []).filter { !gone.contains($0) }, as: key)
  }
}

/// Generic code writes `Self(context:)`. A protocol's initializer allows that, and requires nothing of a subclass.
public protocol _Managed {}

extension NSManagedObject: _Managed {}

extension _Managed where Self: NSManagedObject {
  public init(context: NSManagedObjectContext) {
    self.init(entity: context.store.model.entity(of: Self.self) ?? Self.entity(), insertInto: context)
  }
}
