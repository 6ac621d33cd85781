import CoreData
import SwiftUI
import Testing

@MainActor struct CoreDataTests {
  private let context: NSManagedObjectContext

  init() {
    let model = NSManagedObjectModel()
    let books = NSRelationshipDescription(
      "books", isToMany: true, isOrdered: false, deleteRule: .cascadeDeleteRule, inverse: "shelf")
    let shelf = NSRelationshipDescription(
      "shelf", isToMany: false, isOrdered: false, deleteRule: .nullifyDeleteRule, inverse: "books")
    model.entities = [
      NSEntityDescription("Shelf", className: "", ancestors: [], [books]),
      NSEntityDescription("Book", className: "", ancestors: [], [NSAttributeDescription("pages", default: 1), shelf]),
    ]
    context = NSPersistentContainer(name: "Library", managedObjectModel: model).viewContext
  }

  @discardableResult private func insert(_ entity: String, _ values: [String: Any] = [:]) -> NSManagedObject {
    let object = NSEntityDescription.insertNewObject(forEntityName: entity, into: context)
    for (key, value) in values { object.setValue(value, forKey: key) }
    return object
  }

  @Test func inversesFollowAndADeleteCascadesUntilItIsRolledBack() throws {
    let shelf = insert("Shelf")
    let book = insert("Book", ["shelf": shelf])
    try context.save()
    #expect(shelf.value(forKey: "books") as? NSSet == NSSet(array: [book]))
    let books = NSFetchRequest<NSManagedObject>(entityName: "Book")
    context.delete(shelf)
    #expect(try context.count(for: books) == 0)
    context.rollback()
    #expect(try context.fetch(books) == [book] && book.value(forKey: "shelf") as? NSManagedObject == shelf)
  }

  private final class Listener: NSFetchedResultsControllerDelegate {
    var counts: [Int?] = []

    func controllerDidChangeContent(_ controller: NSFetchedResultsController<any NSFetchRequestResult>) {
      counts.append(controller.fetchedObjects?.count)
    }
  }

  @Test func aResultsControllerHearsOnceOfChangesThatComeTogether() throws {
    let request = NSFetchRequest<NSManagedObject>(entityName: "Book")
    let results = NSFetchedResultsController(
      fetchRequest: request, managedObjectContext: context, sectionNameKeyPath: "pages", cacheName: nil)
    let listener = Listener()
    results.delegate = listener
    try results.performFetch()
    try Phone(Color.clear).run { for pages in [1, 1, 2] { insert("Book", ["pages": pages]) } }
    #expect(listener.counts == [3] && results.sections?.map(\.numberOfObjects) == [2, 1])
  }

  private struct Pages: View {
    @FetchRequest var books: FetchedResults<NSManagedObject>

    var body: some View { ForEach(books, id: \.self) { Text(verbatim: "\($0.value(forKey: "pages") ?? 0)") } }
  }

  @Test func aViewsRequestFiltersSortsAndFollowsTheStore() throws {
    let request = NSFetchRequest<NSManagedObject>(entityName: "Book")
    request.predicate = NSPredicate(format: "pages < %d", 100)
    request.sortDescriptors = [NSSortDescriptor(key: "pages", ascending: false)]
    for pages in [9, 500, 30] { insert("Book", ["pages": pages]) }
    let phone = try Phone(
      VStack { Pages(books: FetchRequest(fetchRequest: request)) }.environment(\.managedObjectContext, context))
    #expect(phone.texts == ["30", "9"])
    try phone.run { insert("Book") }
    #expect(phone.texts == ["30", "9", "1"])
  }

  /// Inserts a book into a context that then goes.
  private func insertBookElsewhere(saving: Bool) throws {
    let other = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    other.persistentStoreCoordinator = context.persistentStoreCoordinator
    _ = NSEntityDescription.insertNewObject(forEntityName: "Book", into: other)
    if saving { try other.save() }
  }

  @Test func whatAContextHasNotSavedGoesWithIt() throws {
    try insertBookElsewhere(saving: false)
    #expect(try context.count(for: NSFetchRequest<NSManagedObject>(entityName: "Book")) == 0)
  }

  @Test func whatAGoneContextHasSavedStillRefreshesAView() throws {
    try insertBookElsewhere(saving: true)
    let request = NSFetchRequest<NSManagedObject>(entityName: "Book")
    request.predicate = NSPredicate(format: "pages < %d", 100)
    let phone = try Phone(
      VStack { Pages(books: FetchRequest(fetchRequest: request)) }.environment(\.managedObjectContext, context))
    let books = try context.fetch(request)
    let book = try #require(books.first)
    #expect(phone.texts == ["1"] && book.managedObjectContext === context)
    try phone.run { book.setValue(500, forKey: "pages") }
    #expect(phone.texts.isEmpty)
  }

  @Test func aRequestSumsEachGroup() throws {
    for pages in [10, 30, 10] { insert("Book", ["pages": pages]) }
    let sum = NSExpressionDescription()
    sum.name = "sum"
    sum.expression = NSExpression(forFunction: "sum:", arguments: [NSExpression(forKeyPath: "pages")])
    sum.expressionResultType = .integer64AttributeType
    let request = NSFetchRequest<NSDictionary>(entityName: "Book")
    request.resultType = .dictionaryResultType
    request.propertiesToFetch = [sum]
    #expect(try context.fetch(request).map { $0["sum"] as? Int } == [50])
    request.propertiesToGroupBy = ["pages"]
    #expect(try context.fetch(request).map { $0["sum"] as? Int } == [20, 30])
    #expect(try context.count(for: request) == 3)
  }
}
