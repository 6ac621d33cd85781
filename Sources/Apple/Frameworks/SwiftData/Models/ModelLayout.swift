/// What `@Model` has read from a class's source.
public struct _ModelLayout {
  private(set) var properties: [_ModelProperty] = []
  private(set) var uniqueGroups: [[AnyKeyPath]] = []

  public init() {}

  public func adding(properties: [_ModelProperty], unique: [[AnyKeyPath]]) -> Self {
    var layout = self
    layout.properties += properties
    layout.uniqueGroups += unique + properties.filter(\.isUnique).map { [$0.keyPath] }
    return layout
  }
}

public struct _ModelProperty {
  let keyPath: AnyKeyPath
  let type: Any.Type
  let isUnique: Bool
  let relationship: Schema.Relationship?
  /// No view comes to depend on what this reads.
  let read: (any PersistentModel) -> Any
  /// It does nothing with a value of another type, or to a constant.
  let write: (any PersistentModel, Any) -> Void

  public init<Model: PersistentModel, Value>(
    _ keyPath: KeyPath<Model, Value>, in storage: KeyPath<Model, Value>,
    attribute: Schema.Attribute? = nil, relationship: Schema.Relationship? = nil
  ) {
    self.keyPath = keyPath
    self.relationship = relationship
    type = Value.self
    isUnique = attribute?.isUnique == true || relationship?.options.contains(.unique) == true
    read = { model in
      guard let model = model as? Model else { return () }
      return model[keyPath: storage]
    }
    write = { model, value in
      guard let model = model as? Model, let storage = storage as? ReferenceWritableKeyPath<Model, Value>,
        let value = value as? Value
      else { return }
      model._set(keyPath, in: storage, to: value)
    }
  }
}
