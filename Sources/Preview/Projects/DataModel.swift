import LaminaImport
import LaminaSupport

/// A Core Data model, as the Swift that Xcode would make of it, and code that builds it.
package struct DataModel {
  private let name: String
  private let entities: [XMLElement]

  /// By the model's name for a type: the scalar type if it has one, and the object's.
  private static let types: [String: (scalar: String?, object: String)] = [
    "Integer 16": ("Int16", "NSNumber"), "Integer 32": ("Int32", "NSNumber"), "Integer 64": ("Int64", "NSNumber"),
    "Double": ("Double", "NSNumber"), "Float": ("Float", "NSNumber"), "Boolean": ("Bool", "NSNumber"),
    "Decimal": (nil, "NSDecimalNumber"), "Date": ("TimeInterval", "Date"), "String": (nil, "String"),
    "UUID": (nil, "UUID"),
    "URI": (nil, "URL"), "Binary": (nil, "Data"),
  ]

  /// Reads the current version in an `.xcdatamodeld` folder.
  package init(at folder: String, limits: Limits) throws {
    name = String(Files.name(of: folder).prefix { $0 != "." })
    let versions = try Files.names(in: folder).filter { Files.suffix(of: $0) == "xcdatamodel" }.sorted()
    let mark = String(
      decoding: (try? Files.readReferenced(folder + "/.xccurrentversion", limits: limits)) ?? [], as: UTF8.self)
    guard let current = versions.first(where: { mark.contains(">\($0)<") }) ?? versions.last else {
      throw LaminaError("\(folder) has no version of a model")
    }
    let bytes = try Files.readReferenced("\(folder)/\(current)/contents", limits: limits)
    entities = try XMLElement(parsing: bytes, limits: limits).children.filter { $0.name == "entity" }
  }

  package static func source(of models: [DataModel]) -> String {
    let cases = models.map {
      "    case \($0.name.debugDescription): model.entities = [\n\($0.entities.map($0.description(of:)).joined(separator: ",\n"))]"
    }
    return """
      @_exported public import CoreData
      \(models.flatMap { model in model.entities.map(model.declarations) }.joined(separator: "\n"))
      nonisolated extension NSPersistentContainer {
        public convenience init(name: String) {
          let module = String(#fileID.prefix { $0 != "/" }) + "."
          let model = NSManagedObjectModel()
          switch name {
      \(cases.joined(separator: "\n"))
          default: break
          }
          self.init(name: name, managedObjectModel: model)
        }
      }

      """
  }

  private func entity(named name: String?) -> XMLElement? { entities.first { $0.attribute("name") == name } }

  private func className(of entity: XMLElement?) -> String {
    entity?.attribute("representedClassName")?.split(separator: ".").last.flatMap { Self.identifier(String($0)) }
      ?? "NSManagedObject"
  }

  /// Only a name goes into code.
  private static func identifier(_ text: String?) -> String? {
    text?.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } == true ? text : nil
  }

  private func declarations(for entity: XMLElement) -> String {
    guard let generation = entity.attribute("codeGenerationType") else { return "" }
    let own = className(of: entity)
    let parent = self.entity(named: entity.attribute("parentEntity"))
    return """
      \(generation == "class" ? "nonisolated public class \(own): \(className(of: parent)) {}" : "")
      \(parent == nil ? "nonisolated extension \(own): Identifiable {}" : "")
      nonisolated extension \(own) {
        public class func fetchRequest() -> NSFetchRequest<\(own)> { NSFetchRequest(entityName: \((entity.attribute("name") ?? "").debugDescription)) }
      \(entity.children.flatMap(members).map { "  @NSManaged public " + $0 }.joined(separator: "\n"))
      }
      """
  }

  private func members(for property: XMLElement) -> [String] {
    guard let name = Self.identifier(property.attribute("name")) else { return [] }
    if property.name == "attribute" {
      let types = Self.types[property.attribute("attributeType") ?? ""]
      let custom = property.attribute("customClassName").flatMap {
        $0.allSatisfy { $0.isLetter || $0.isNumber || "_[]:., ".contains($0) } ? $0 : nil
      }
      let scalar = property.attribute("usesScalarValueType") == "YES" ? types?.scalar : nil
      return ["var `\(name)`: \(scalar ?? (types?.object ?? custom ?? "NSObject") + "?")"]
    }
    guard property.name == "relationship" else { return [] }
    let other = className(of: entity(named: property.attribute("destinationEntity")))
    guard property.attribute("toMany") == "YES" else { return ["var `\(name)`: \(other)?"] }
    let set = property.attribute("ordered") == "YES" ? "NSOrderedSet" : "NSSet"
    let title = name.prefix(1).uppercased() + name.dropFirst()
    return ["var `\(name)`: \(set)?"]
      + ["addTo", "removeFrom"].flatMap { verb in [other, set].map { "func \(verb)\(title)(_ value: \($0))" } }
  }

  private func description(of entity: XMLElement) -> String {
    let line = Array(
      sequence(first: entity) { self.entity(named: $0.attribute("parentEntity")) }.prefix(entities.count))
    let names = line.map { $0.attribute("name") ?? "" }
    let properties = line.flatMap(\.children).compactMap(Self.description(ofProperty:)).joined(separator: ",\n")
    return
      "NSEntityDescription(\(names[0].debugDescription), className: module + \"\(className(of: entity))\", ancestors: \(Array(names.dropFirst())), [\n\(properties)])"
  }

  private static func description(ofProperty property: XMLElement) -> String? {
    let name = (property.attribute("name") ?? "").debugDescription
    if property.name == "attribute" {
      return "NSAttributeDescription(\(name), default: \(defaultValue(of: property) ?? "nil"))"
    }
    guard property.name == "relationship" else { return nil }
    let rule =
      ["Cascade": "cascade", "Deny": "deny", "No Action": "noAction"][property.attribute("deletionRule")] ?? "nullify"
    return """
      NSRelationshipDescription(\(name), isToMany: \(property.attribute("toMany") == "YES"), isOrdered: \(property.attribute("ordered") == "YES"), \
      deleteRule: .\(rule)DeleteRule, inverse: \(property.attribute("inverseName")?.debugDescription ?? "nil"))
      """
  }

  private static func defaultValue(of attribute: XMLElement) -> String? {
    func number(_ name: String) -> Double? {
      attribute.attribute(name).flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil }
    }
    let text = attribute.attribute("defaultValueString")
    switch attribute.attribute("attributeType") {
    case "String": return text?.debugDescription
    case "Boolean": return text.map { "\($0 == "YES")" }
    case "Date": return number("defaultDateTimeInterval").map { "Date(timeIntervalSinceReferenceDate: \($0))" }
    case "Decimal": return number("defaultValueString").map { "NSDecimalNumber(value: \($0))" }
    default: return number("defaultValueString").map { "NSNumber(value: \($0))" }
    }
  }
}
