/// One end of a relationship: a property that holds a model, or several.
final class RelationshipEnd {
  let property: _ModelProperty
  let destination: any PersistentModel.Type
  private let isToMany: Bool

  /// The other end. Apple infers it if there is one candidate, and one of the two ends holds at most one model.
  private(set) lazy var inverse: RelationshipEnd? = {
    let candidates = linksBack
    if let named = candidates.first(where: { names($0) || $0.names(self) }) { return named }
    let free = candidates.filter { !$0.isNamedEnd }
    guard !isNamedEnd, free.count == 1, free[0].linksBack.count(where: { !$0.isNamedEnd }) == 1 else { return nil }
    return isToMany && free[0].isToMany ? nil : free[0]
  }()

  /// Nil for a property that holds no models.
  init?(_ property: _ModelProperty) {
    let layers = Array(sequence(first: property.type) { ($0 as? any WrappingType.Type)?.wrapped })
    guard let destination = layers.last as? any PersistentModel.Type else { return nil }
    self.property = property
    self.destination = destination
    isToMany = layers.contains { $0 is any Collection.Type }
  }

  var deleteRule: Schema.Relationship.DeleteRule { property.relationship?.deleteRule ?? .nullify }

  func targets(of model: any PersistentModel) -> [any PersistentModel] { models(in: property.read(model)) }

  /// Keeps the other ends true, and brings related models into one context.
  func follow(changeOf model: any PersistentModel, from old: [any PersistentModel], to new: [any PersistentModel]) {
    let shared = zip(old, new).prefix { $0 === $1 }.count
    let before = Set(old.dropFirst(shared).map(\.identity))
    let after = Set(new.dropFirst(shared).map(\.identity))
    for target in old.dropFirst(shared) where !after.contains(target.identity) { inverse?.remove(model, from: target) }
    for target in new.dropFirst(shared) where !before.contains(target.identity) { join(model, to: target) }
  }

  /// For a target that the model holds already.
  func join(_ model: any PersistentModel, to target: any PersistentModel) {
    inverse?.add(model, to: target)
    if target._record.context == nil { model._record.context?.insert(target) }
    if model._record.context == nil { target._record.context?.insert(model) }
  }

  func remove(_ target: any PersistentModel, from model: any PersistentModel) {
    let all = targets(of: model)
    guard all.contains(where: { $0 === target }) else { return }
    property.write(model, isToMany ? all.filter { $0 !== target } : Any?.none as Any)
  }

  private func add(_ target: any PersistentModel, to model: any PersistentModel) {
    let all = targets(of: model)
    guard !all.reversed().contains(where: { $0 === target }) else { return }
    property.write(model, isToMany ? all + [target] : target)
  }

  private var linksBack: [RelationshipEnd] {
    let owner = ObjectIdentifier(type(of: property.keyPath).rootType)
    return Entity.of(destination).relationships.filter {
      ObjectIdentifier($0.destination) == owner && ($0.property.keyPath != property.keyPath || names($0))
    }
  }

  private var isNamedEnd: Bool {
    property.relationship?.inverseKeyPath != nil || linksBack.contains { $0.names(self) }
  }

  private func names(_ other: RelationshipEnd) -> Bool {
    property.relationship?.inverseKeyPath == other.property.keyPath
  }
}

func models(in value: Any) -> [any PersistentModel] {
  value as? [any PersistentModel] ?? (value as? any PersistentModel).map { [$0] } ?? []
}

private protocol WrappingType {
  static var wrapped: Any.Type { get }
}

extension Optional: WrappingType { fileprivate static var wrapped: Any.Type { Wrapped.self } }
extension Array: WrappingType { fileprivate static var wrapped: Any.Type { Element.self } }
