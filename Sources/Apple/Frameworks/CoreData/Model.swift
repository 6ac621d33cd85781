public enum NSAttributeType: Sendable {
  case undefinedAttributeType, integer16AttributeType, integer32AttributeType, integer64AttributeType,
    decimalAttributeType
  case doubleAttributeType, floatAttributeType, stringAttributeType, booleanAttributeType, dateAttributeType
  case binaryDataAttributeType, transformableAttributeType
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case UUIDAttributeType, URIAttributeType
}

public enum NSDeleteRule: Sendable { case noActionDeleteRule, nullifyDeleteRule, cascadeDeleteRule, denyDeleteRule }

open class NSPropertyDescription: NSObject {
  open var name = ""
  open var isOptional = true
}

open class NSAttributeDescription: NSPropertyDescription {
  open var attributeType = NSAttributeType.undefinedAttributeType
  open var defaultValue: Any?

  /// For the code that `lamina preview` makes of a model.
  public convenience init(_ name: String, default value: Any?) {
    self.init()
    self.name = name
    defaultValue = value
  }
}

open class NSRelationshipDescription: NSPropertyDescription {
  open weak var destinationEntity: NSEntityDescription?
  open var deleteRule = NSDeleteRule.nullifyDeleteRule
  open var minCount = 0
  open var maxCount = 0
  open var isOrdered = false
  open weak var inverseRelationship: NSRelationshipDescription? { didSet { inverseName = inverseRelationship?.name } }
  private(set) var inverseName: String?

  /// For the code that `lamina preview` makes of a model.
  public convenience init(_ name: String, isToMany: Bool, isOrdered: Bool, deleteRule: NSDeleteRule, inverse: String?) {
    self.init()
    self.name = name
    self.isOrdered = isOrdered
    self.deleteRule = deleteRule
    maxCount = isToMany ? 0 : 1
    inverseName = inverse
  }

  open var isToMany: Bool { maxCount != 1 }
}

open class NSEntityDescription: NSObject {
  open var name: String?
  open var managedObjectClassName: String?
  open var properties: [NSPropertyDescription] = []
  /// Its own name, and those of the entities that it inherits from.
  var kinds: [String?] { [name] + ancestors }
  private var ancestors: [String] = []

  /// For the code that `lamina preview` makes of a model.
  public convenience init(_ name: String, className: String, ancestors: [String], _ properties: [NSPropertyDescription])
  {
    self.init()
    self.name = name
    self.ancestors = ancestors
    self.properties = properties
    managedObjectClassName = className
  }

  open class func entity(forEntityName name: String, in context: NSManagedObjectContext) -> NSEntityDescription? {
    context.store.model.entitiesByName[name]
  }

  open class func insertNewObject(forEntityName name: String, into context: NSManagedObjectContext) -> NSManagedObject {
    guard let entity = entity(forEntityName: name, in: context) else {
      fatalError("the context's model has no entity \(name)")
    }
    let type = entity.managedObjectClassName.flatMap(NSClassFromString) as? NSManagedObject.Type ?? NSManagedObject.self
    return type.init(entity: entity, insertInto: context)
  }

  open var attributesByName: [String: NSAttributeDescription] { byName() }
  open var relationshipsByName: [String: NSRelationshipDescription] { byName() }

  private func byName<Property: NSPropertyDescription>() -> [String: Property] {
    Dictionary(properties.compactMap { $0 as? Property }.map { ($0.name, $0) }) { first, _ in first }
  }
}

open class NSManagedObjectModel: NSObject {
  open var entities: [NSEntityDescription] = []

  /// Those that have a store, with the latest first. A class knows its entity only through one of them.
  nonisolated(unsafe) static var inUse: [NSManagedObjectModel] = []

  open var entitiesByName: [String: NSEntityDescription] {
    Dictionary(entities.map { ($0.name ?? "", $0) }) { first, _ in first }
  }

  func entity(of type: NSManagedObject.Type) -> NSEntityDescription? {
    entities.first { $0.managedObjectClassName?.split(separator: ".").last.map(String.init) == "\(type)" }
  }
}
