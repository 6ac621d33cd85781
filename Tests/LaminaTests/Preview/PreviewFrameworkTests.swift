#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewFrameworkTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func aChartShowsAQueryAndWhatIsLackingIsCut() throws {
      let source = """
        import Charts
        import SwiftData
        @Model final class Sale {
          #Unique<Sale>([\\.day])
          var day: String
          init(_ day: String) { self.day = day }
        }
        struct Sales: View {
          @Environment(\\.modelContext) private var context
          @Query private var sales: [Sale]
          var body: some View {
            Chart(sales) { BarMark(x: .value("Day", $0.day), y: .value("Sold", 1)).foregroundStyle(.black) }
              .onAppear { for _ in 0..<2 { context.insert(Sale("Monday")) }; try? context.save(); print(sales.count) }
              .onTapGesture { context.undoManager?.undo() }
          }
        }
        #Preview("whole") { Sales().modelContainer(for: Sale.self) }
        #Preview("lacking") { VStack { Chart3D {} } }
        """
      let found = try outcomes(of: "A.swift --size 100x100", source: source)
      #expect(try found["whole"]?.text == "drawn" && picture("out/whole.png")[40, 40] == black)
      #expect(found["lacking"]?.text.contains(/^partial.*Chart3D, which Apple's Charts has/) == true)
    }

    @Test func theNetworkIsOffAndTheKeychainEmpty() throws {
      let source = """
        import Network
        import Security
        func forget() { var query = [String: AnyObject](); query[kSecClass as String] = kSecClassGenericPassword }
        struct Lamp: View {
          @State private var isOffline = false
          var body: some View {
            (isOffline && SecItemDelete([kSecClass: kSecClassKey] as CFDictionary) == errSecItemNotFound ? Color.black : .red)
              .task { for await path in NWPathMonitor() { isOffline = path.status != .satisfied } }
              .onTapGesture { forget() }
          }
        }
        #Preview { Lamp() }
        """
      #expect(try outcomes(of: "A.swift --size 9x9", source: source).values.map(\.text) == ["drawn"])
      #expect(try picture("out/A.png")[4, 4] == black)
    }

    @Test func aRepresentablesOwnTypeIsNoLackBesideAMissingImport() throws {
      let source = """
        import Elsewhere
        struct Plate: UIViewRepresentable {
          func makeUIView(context: Context) -> some UIView { UIView() }
          func updateUIView(_ view: UIViewType, context: Context) { view.backgroundColor = .black }
        }
        #Preview { Plate() }
        """
      #expect(try outcomes(of: "A.swift --size 9x9", source: source).values.map(\.text) == ["drawn"])
      #expect(try picture("out/A.png")[4, 4] == black)
    }

    @Test func aCoreDataModelGivesItsClasses() throws {
      let model = """
        <model><entity name="Note" representedClassName="Note" codeGenerationType="class">
          <attribute name="title" attributeType="String" defaultValueString="none"/>
          <attribute name="stars" attributeType="Integer 16" defaultValueString="3" usesScalarValueType="YES"/>
          <relationship name="tags" toMany="YES" destinationEntity="Tag" inverseName="note"/></entity>
        <entity name="Tag" representedClassName="Tag">
          <relationship name="note" maxCount="1" destinationEntity="Note" inverseName="tags"/></entity></model>
        """
      let source = """
        import CoreData
        import SwiftUI
        public class Tag: NSManagedObject { @NSManaged var note: Note? }
        let store = NSPersistentContainer(name: "Notes")
        func speak() {
          let note = Note(context: store.viewContext), tag = Tag(context: store.viewContext)
          note.addToTags(tag)
          print(tag.note?.title ?? "", note.stars, (try? store.viewContext.fetch(Note.fetchRequest()))?.count ?? 0)
        }
        #Preview { Color.black.onAppear(perform: speak) }
        """
      try write(["app/Notes.xcdatamodeld/Notes.xcdatamodel/contents": model, "app/A.swift": source])
      #expect(try run("lamina preview app --strict -o a.png 2>&1", source: "").output == "none 3 1\n")
    }

    @Test func anExtensionOverridesAndACellIsMadeByItsOwnInitializer() throws {
      let source = """
        final class Cell: UITableViewCell {
          let word: String
          override init(style: CellStyle, reuseIdentifier: String?) {
            word = "own"
            super.init(style: style, reuseIdentifier: reuseIdentifier)
          }
          required init?(coder: NSCoder) { fatalError() }
        }
        final class Rows: UITableViewController {}
        extension Rows {
          override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
          override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            table.register(Cell.self, forCellReuseIdentifier: "a")
            let cell = table.dequeueReusableCell(withIdentifier: "a", for: path) as! Cell
            print(cell.word)
            return cell
          }
        }
        #Preview { Rows() }
        """
      #expect(try run("lamina preview A.swift --strict -o a.png 2>&1", source: source).output == "own\n")
    }

    @Test(arguments: ["os.log", "OSLog"]) func aLoggerShowsErrorsAlone(module: String) throws {
      let source = """
        import \(module)
        func speak() {
          let log = Logger(subsystem: "app", category: "net")
          log.info("quiet")
          log.error("\\(1.256, format: .fixed(precision: 2)) \\("a", privacy: .public) \\("b", privacy: .sensitive)")
          os_log("%{public}@ is %d%%", type: .fault, "it", 5)
        }
        #Preview { Color.black.onAppear(perform: speak) }
        """
      let result = try run("lamina preview A.swift --strict -o a.png 2>&1", source: source)
      #expect(result.status == 0 && result.output == "[net] 1.26 a <private>\nit is 5%\n")
    }
  }
#endif
