open class NSFetchRequest<ResultType>: NSObject {
  public private(set) var entityName: String?
  open var predicate: NSPredicate?
  open var sortDescriptors: [NSSortDescriptor]?
  open var fetchLimit = 0
  open var fetchOffset = 0
  open var resultType = NSFetchRequestResultType.managedObjectResultType
  open var propertiesToFetch, propertiesToGroupBy: [Any]?
  open var returnsDistinctResults = false
  open var entity: NSEntityDescription? { didSet { entityName = entity?.name } }

  // These only spare a phone some work.
  open var fetchBatchSize = 0
  open var returnsObjectsAsFaults = true
  open var relationshipKeyPathsForPrefetching: [String]?

  public override init() {}
  public init(entityName: String) { self.entityName = entityName }

  /// The same, for results of another type.
  func retyped<Other>() -> NSFetchRequest<Other> {
    let request = NSFetchRequest<Other>(entityName: entityName ?? "")
    request.predicate = predicate
    request.sortDescriptors = sortDescriptors
    request.fetchLimit = fetchLimit
    request.fetchOffset = fetchOffset
    return request
  }
}

open class NSBatchDeleteRequest: NSObject {
  public let fetchRequest: NSFetchRequest<any NSFetchRequestResult>

  public init<Result>(fetchRequest: NSFetchRequest<Result>) { self.fetchRequest = fetchRequest.retyped() }
}

extension NSSortDescriptor {
  convenience init<Root: NSManagedObject>(_ descriptor: SortDescriptor<Root>) {
    self.init(keyPath: \Root.self, ascending: true) { a, b in
      (a as? Root).flatMap { a in (b as? Root).map { descriptor.compare(a, $0) } } ?? .orderedSame
    }
  }
}
