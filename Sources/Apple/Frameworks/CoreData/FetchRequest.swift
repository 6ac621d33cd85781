private enum ContextKey: EnvironmentKey {
  static let defaultValue = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
}

extension EnvironmentValues {
  public var managedObjectContext: NSManagedObjectContext {
    get { self[ContextKey.self] }
    set { self[ContextKey.self] = newValue }
  }
}

public struct FetchedResults<Result: NSManagedObject>: RandomAccessCollection {
  fileprivate let objects: [Result]
  fileprivate let request: NSFetchRequest<Result>
  fileprivate let context: NSManagedObjectContext
  fileprivate let changed: Binding<NSFetchRequest<Result>?>

  public var startIndex: Int { 0 }
  public var endIndex: Int { objects.count }
  public subscript(index: Int) -> Result { objects[index] }

  public var nsPredicate: NSPredicate? {
    get { request.predicate }
    nonmutating set { change { $0.predicate = newValue } }
  }

  public var nsSortDescriptors: [NSSortDescriptor] {
    get { request.sortDescriptors ?? [] }
    nonmutating set { change { $0.sortDescriptors = newValue } }
  }

  private func change(_ edit: (NSFetchRequest<Result>) -> Void) {
    let copy: NSFetchRequest<Result> = (changed.wrappedValue ?? request).retyped()
    edit(copy)
    changed.wrappedValue = copy
  }
}

@propertyWrapper public struct FetchRequest<Result: NSManagedObject>: DynamicProperty {
  @Environment(\.managedObjectContext) private var context
  @State private var changed: NSFetchRequest<Result>?
  private let request: NSFetchRequest<Result>

  public init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) { request = fetchRequest }

  public init(
    entity: NSEntityDescription = Result.entity(), sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
    animation: Animation? = nil
  ) {
    request = NSFetchRequest(entityName: entity.name ?? "")
    request.sortDescriptors = sortDescriptors
    request.predicate = predicate
  }

  @_disfavoredOverload public init(
    sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil
  ) {
    self.init(sortDescriptors: sortDescriptors.map(NSSortDescriptor.init), predicate: predicate)
  }

  public var wrappedValue: FetchedResults<Result> {
    context.store.noteRead()
    let request = changed ?? request
    return FetchedResults(
      objects: (try? context.fetch(request)) ?? [], request: request, context: context, changed: $changed)
  }
}
