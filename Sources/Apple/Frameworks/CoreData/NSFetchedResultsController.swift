import Observation

public protocol NSFetchedResultsControllerDelegate: AnyObject {
  func controllerDidChangeContent(_ controller: NSFetchedResultsController<any NSFetchRequestResult>)
}

extension NSFetchedResultsControllerDelegate {
  public func controllerDidChangeContent(_: NSFetchedResultsController<any NSFetchRequestResult>) {}
}

public protocol NSFetchedResultsSectionInfo {
  var name: String { get }
  var numberOfObjects: Int { get }
  var objects: [Any]? { get }
}

private struct FetchedSection: NSFetchedResultsSectionInfo {
  let name: String
  var objects: [Any]?

  var numberOfObjects: Int { objects?.count ?? 0 }
}

/// Its delegate hears that something has changed, and not what.
open class NSFetchedResultsController<ResultType>: NSObject, @unchecked Sendable {
  public let fetchRequest: NSFetchRequest<ResultType>
  public let managedObjectContext: NSManagedObjectContext
  public let sectionNameKeyPath: String?
  public private(set) var fetchedObjects: [ResultType]?
  open weak var delegate: (any NSFetchedResultsControllerDelegate)?
  private var isWatching = false

  public init(
    fetchRequest: NSFetchRequest<ResultType>, managedObjectContext: NSManagedObjectContext, sectionNameKeyPath: String?,
    cacheName: String?
  ) {
    self.fetchRequest = fetchRequest
    self.managedObjectContext = managedObjectContext
    self.sectionNameKeyPath = sectionNameKeyPath
  }

  open var sections: [any NSFetchedResultsSectionInfo]? {
    guard let sectionNameKeyPath else { return fetchedObjects.map { [FetchedSection(name: "", objects: $0)] } }
    return fetchedObjects?.reduce(into: [FetchedSection]()) { sections, object in
      let name = "\((object as? NSManagedObject)?.value(forKey: sectionNameKeyPath) ?? "")"
      if sections.last?.name != name { sections.append(FetchedSection(name: name, objects: [])) }
      sections[sections.count - 1].objects?.append(object)
    }
  }

  open func object(at indexPath: IndexPath) -> ResultType {
    guard let object = sections?[indexPath[0]].objects?[indexPath[1]] as? ResultType else {
      fatalError("nothing has been fetched")
    }
    return object
  }

  open func performFetch() throws {
    fetchedObjects = try managedObjectContext.fetch(fetchRequest)
    guard !isWatching else { return }
    isWatching = true
    withObservationTracking(managedObjectContext.store.noteRead) { [weak self] in
      DispatchQueue.main.async { self?.refetch() }
    }
  }

  private func refetch() {
    isWatching = false
    try? performFetch()
    // Objective-C has one class for all types of result.
    let erased = NSFetchedResultsController<any NSFetchRequestResult>(
      fetchRequest: fetchRequest.retyped(), managedObjectContext: managedObjectContext,
      sectionNameKeyPath: sectionNameKeyPath, cacheName: nil)
    erased.fetchedObjects = fetchedObjects?.compactMap { $0 as? any NSFetchRequestResult }
    delegate?.controllerDidChangeContent(erased)
  }
}
