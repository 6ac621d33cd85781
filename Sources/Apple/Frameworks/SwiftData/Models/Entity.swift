/// One class of models.
final class Entity {
  let name: String
  let layout: _ModelLayout
  let relationships: [RelationshipEnd]

  nonisolated(unsafe) private static var known: [ObjectIdentifier: Entity] = [:]

  static func of(_ type: any PersistentModel.Type) -> Entity {
    locked {
      let entity = known[ObjectIdentifier(type)] ?? Entity(type)
      known[ObjectIdentifier(type)] = entity
      return entity
    }
  }

  private init(_ type: any PersistentModel.Type) {
    name = "\(type)"
    layout = type._layout
    relationships = layout.properties.compactMap(RelationshipEnd.init)
  }

  func relationship(at keyPath: AnyKeyPath) -> RelationshipEnd? {
    relationships.first { $0.property.keyPath == keyPath }
  }

  /// Two models are the same row if they share one of these. As in SQL, nil is the same as nothing.
  func uniqueKeys(of model: any PersistentModel) -> [[AnyHashable]] {
    layout.uniqueGroups.compactMap { group in
      let values = layout.properties.filter { group.contains($0.keyPath) }.map { $0.read(model) }
      let keys = values.filter { !isNil($0) }.compactMap { $0 as? AnyHashable }
      return keys.count == group.count ? [group] + keys : nil
    }
  }

  private func isNil(_ value: Any) -> Bool {
    let mirror = Mirror(reflecting: value)
    return mirror.displayStyle == .optional && mirror.children.isEmpty
  }
}
