import Observation

public enum NSManagedObjectContextConcurrencyType: Sendable {
  case mainQueueConcurrencyType, privateQueueConcurrencyType
}

/// Contexts share one object for each record, so they never disagree.
public enum NSMergePolicy: Sendable {
  case error, mergeByPropertyObjectTrump, mergeByPropertyStoreTrump, overwrite, rollback
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSMergeByPropertyObjectTrumpMergePolicy = NSMergePolicy.mergeByPropertyObjectTrump
// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSMergeByPropertyStoreTrumpMergePolicy = NSMergePolicy.mergeByPropertyStoreTrump

/// It is the store too, which is in memory and starts empty.
open class NSPersistentStoreCoordinator: NSObject, @unchecked Sendable {
  @Observable fileprivate final class Changes {
    var count = 0
  }

  let model: NSManagedObjectModel
  /// As they were inserted.
  fileprivate var objects: [NSManagedObject] = []
  fileprivate let changes = Changes()

  public init(managedObjectModel: NSManagedObjectModel) {
    model = managedObjectModel
    NSManagedObjectModel.inUse.insert(model, at: 0)
  }

  func noteChange() { changes.count &+= 1 }

  /// So that a view which has fetched hears of the next change.
  func noteRead() { _ = changes.count }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
open class NSManagedObjectContext: NSObject, @unchecked Sendable {
  open var persistentStoreCoordinator: NSPersistentStoreCoordinator?
  open var parent: NSManagedObjectContext?
  open var name: String?
  open var mergePolicy: Any = NSMergePolicy.error
  open var automaticallyMergesChangesFromParent = false
  open var undoManager: UndoManager? {
    didSet { if undoManager != nil { _unsupported("undo in a model context", instead: "nothing is recorded") } }
  }
  open var transactionAuthor: String?
  private lazy var emptyStore = NSPersistentStoreCoordinator(managedObjectModel: NSManagedObjectModel())

  public static let didSaveObjectsNotification = Notification.Name("NSManagingContextDidSaveChangesNotification")

  public init(concurrencyType: NSManagedObjectContextConcurrencyType) {}

  var store: NSPersistentStoreCoordinator { persistentStoreCoordinator ?? parent?.store ?? emptyStore }

  open var hasChanges: Bool { visible.contains(where: \.hasChanges) }

  open func insert(_ object: NSManagedObject) {
    guard object.managedObjectContext == nil else { return }
    object.managedObjectContext = self
    object.coordinator = store
    store.objects.append(object)
    store.noteChange()
    object.awakeFromInsert()
  }

  open func delete(_ object: NSManagedObject) {
    guard !object.isDeleted else { return }
    object.isDeleted = true
    store.noteChange()
    for case let relationship as NSRelationshipDescription in object.entity.properties {
      if relationship.deleteRule == .cascadeDeleteRule {
        for other in object.contents.related[relationship.name] ?? [] { delete(other) }
      }
      if relationship.deleteRule != .noActionDeleteRule { object.relate([], as: relationship.name) }
    }
  }

  open func save() throws {
    let changed = visible.filter(\.hasChanges)
    guard !changed.isEmpty else { return }
    for object in changed {
      object.willSave()
      object.saved = object.contents
      object.isChanged = false
      object.managedObjectContext = parent ?? (object.isDeleted ? nil : object.managedObjectContext)
    }
    store.objects.removeAll(where: \.isDeleted)
    store.noteChange()
    NotificationCenter.default.post(name: Self.didSaveObjectsNotification, object: self)
  }

  open func rollback() {
    store.objects.removeAll { $0.saved == nil && $0.managedObjectContext === self }
    for object in visible where object.hasChanges {
      object.change { $0 = object.saved ?? $0 }
      object.isChanged = false
      object.isDeleted = false
    }
    store.noteChange()
  }

  open func fetch<Result>(_ request: NSFetchRequest<Result>) throws -> [Result] {
    let found = visible.filter {
      !$0.isDeleted && $0.entity.kinds.contains(request.entityName) && request.predicate?.evaluate(with: $0) != false
    }
    // The context that saved one may have gone.
    for object in found where object.managedObjectContext == nil { object.managedObjectContext = self }
    let sorted = found.sorted { a, b in
      request.sortDescriptors?.lazy.map { $0.compare(a, to: b) }.first { $0 != .orderedSame } == .orderedAscending
    }
    return try request.results(of: sorted)
      .dropFirst(request.fetchOffset)
      .prefix(request.fetchLimit > 0 ? request.fetchLimit : .max)
      .compactMap { $0 as? Result }
  }

  open func count<Result>(for request: NSFetchRequest<Result>) throws -> Int {
    try fetch(request.retyped() as NSFetchRequest<NSManagedObject>).count
  }

  @discardableResult open func execute(_ request: NSBatchDeleteRequest) throws -> NSObject {
    for case let object as NSManagedObject in try fetch(request.fetchRequest) { delete(object) }
    return request
  }

  open func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject {
    guard let object = id.object, !object.isDeleted else { throw CocoaError(.coderValueNotFound) }
    return object
  }

  open func object(with id: NSManagedObjectID) -> NSManagedObject { id.object ?? NSManagedObject() }

  // Its objects are always whole and up to date.
  open func refresh(_ object: NSManagedObject, mergeChanges: Bool) {}
  open func refreshAllObjects() {}
  open func processPendingChanges() {}
  open func obtainPermanentIDs(for objects: [NSManagedObject]) throws {}

  /// All contexts work on the main queue, since they share their objects.
  open func perform(_ work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    DispatchQueue.main.async { work() }
  }

  public func perform<Result>(_ work: () throws -> Result) async rethrows -> Result { try work() }

  open func performAndWait(_ work: () -> Void) { work() }
  public func performAndWait<Result>(_ work: () throws -> Result) rethrows -> Result { try work() }

  /// Another context's new objects show once they are saved.
  private var visible: [NSManagedObject] {
    store.objects.filter { object in
      guard object.saved == nil else { return true }
      guard let owner = object.managedObjectContext else { return false }
      return owner === self || owner === parent
    }
  }
}

extension Notification.Name {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let NSManagedObjectContextDidSave = NSManagedObjectContext.didSaveObjectsNotification
}
