import LaminaOutline
import Testing

@testable import LaminaParser

struct SlicerTests {
  /// The numbers in the comments `/*1*/`, `/*2*/`… of the pieces that the first piece needs.
  private func marks(_ texts: String..., modules: [Slicer.Module]? = nil) -> [Int] {
    let outlines = texts.map { SourceOutline(parsing: $0) }
    let slice = Slicer(outlines, modules: modules ?? [.init(name: "App", files: texts.indices, imports: [])])
      .slice(from: [Slicer.Place(file: 0, piece: 0)]).places
    let kept = texts.indices.map { file in
      let pieces = outlines[file].pieces
      let leftOut = pieces.indices.filter { !slice.contains(Slicer.Place(file: file, piece: $0)) }
      return EditedText(texts[file], edits: leftOut.map { Edit(range: pieces[$0].range) }).text
    }
    return kept.joined().matches(of: /\/\*(\d+)\*\//).compactMap { Int($0.1) }.sorted()
  }

  @Test func aPreviewNeedsWhatItNamesAndWhatThatDoes() {
    let other = """
      struct /*1*/ Card { var model: Model; @Wrapped var size = usualSize }
      final class /*2*/ Model {}
      @propertyWrapper struct /*3*/ Wrapped {}
      let /*4*/ usualSize = 1
      extension /*5*/ Model: Equatable { func unused() {} }
      func /*6*/ == (a: Model, b: Model) -> Bool { true }
      struct /*7*/ Unused { var card: Card }
      extension Unused { var /*8*/ model: Model { Model() } }
      func /*9*/ size() {}
      func /*10*/ == (a: Unused, b: Unused) -> Bool { true }
      """
    #expect(marks("#Preview { Card(size: a.size == 1) }", other) == [1, 2, 3, 4, 5, 6])
  }

  @Test func anotherModulesTypeGetsOnlyTheMembersThatAreUsed() {
    let other = """
      extension Color {
        init(/*1*/ hex: Int) { self.init(white: Self.level) }
        static let /*2*/ level = 0.5
        init(/*3*/ name: String) {}
        static var /*4*/ brand: Color { .red }
        #if os(iOS)
        static var /*5*/ other: Color { .red }
        #endif
      }
      extension [Int] { subscript(/*6*/ safe index: Int) -> Int? { nil }; subscript(/*7*/ far index: Int) -> Int { 0 } }
      extension EnvironmentValues { @Entry var /*8*/ size = 1 }
      extension /*9*/ UIView { func shake() {} }
      """
    #expect(marks("#Preview { f(Color(hex: a[safe: 1]), .brand, \\.size) }", other) == [1, 2, 4, 6, 8])
  }

  @Test func whatCodeNeedNotNameIsThere() {
    let other = """
      extension /*1*/ Int: Identifiable {}
      extension Int { public var /*2*/ id: Int { self } }
      protocol /*3*/ Named { var title: String { get } }
      extension /*4*/ Bool: Named {}
      protocol /*5*/ Unused {}
      extension /*6*/ Double: Unused {}
      extension String.StringInterpolation { mutating func /*7*/ appendInterpolation(_ value: Named) {} }
      """
    let witness = "extension Bool { var /*8*/ title: String { \"\" } }"
    #expect(marks("#Preview { Text(\"\\(true)\") }", other, witness) == [1, 2, 3, 4, 7, 8])
  }

  @Test func aRequirementIsMetWithoutBeingNamed() {
    let other = """
      enum /*1*/ Size: String, Identifiable { case small }
      extension RawRepresentable { var /*2*/ id: RawValue { rawValue }; var /*3*/ description: String { "" } }
      func /*4*/ sizes() -> [Size] { [] }
      """
    #expect(marks("#Preview { ForEach(App.sizes()) { _ in } }", other) == [1, 2, 4])
  }

  @Test func aTypeHasOnlyTheMethodsThatMayBeCalled() {
    let other = """
      class Store: Base, Saving {
        var /*1*/ stored = 0
        func /*2*/ load() {}
        func /*3*/ unused() { Heavy() }
        func /*4*/ save() {}
        override func /*5*/ reset() {}
        var /*6*/ description: String { "" }
      }
      class Base { func /*7*/ reset() {} }
      protocol Saving { func save() }
      struct /*8*/ Heavy { func load() {} }
      private struct Blob: Shape { func /*9*/ path(in rect: CGRect) -> Path { Path() } }
      extension Store { var /*10*/ blob: some View { Blob() }; static let /*11*/ spare = 1 }
      """
    #expect(marks("#Preview { Store().load().blob }", other) == [1, 2, 4, 5, 6, 7, 9, 10])
  }

  @Test func aModuleSeesOnlyWhatItImportsButMayMeetAnyRequirement() {
    let app = "#Preview { Card(Row()) }\nstruct Row: Named { var /*1*/ title: String { \"\" } }\nstruct /*2*/ Inner {}"
    let kit =
      "public struct Card { let inner: Inner }\nstruct /*3*/ Inner {}\npublic protocol Named { var title: String { get } }"
    let modules = [
      Slicer.Module(name: "App", files: 0..<1, imports: [1]), .init(name: "Kit", files: 1..<2, imports: []),
      .init(name: "Far", files: 2..<3, imports: []),
    ]
    #expect(marks(app, kit, "struct /*4*/ Card {}", modules: modules) == [1, 3])
  }

  @Test func aPrivateNameIsOneOnlyInItsFile() {
    let own = "#Preview { Row().framed() }\nprivate struct /*1*/ Row {}"
    let other = "private struct /*2*/ Row {}\nprivate extension View { func /*3*/ framed() {} }"
    #expect(marks(own, other) == [1])
  }

  @Test func aFileWithWrongSyntaxIsTakenWholeOrNotAtAll() {
    #expect(marks("#Preview { A() }", "struct /*1*/ A {}\nstruct /*2*/ B {", "struct /*3*/ C { (") == [1, 2])
  }

  @Test func whatIsLeftOutMovesNothing() {
    let text = "let é = 1; let b = 2\r\n#if os(iOS)\r\nfunc f() {\r\n}\r\n#endif"
    let outline = SourceOutline(parsing: text)
    let edited = EditedText(text, edits: outline.edits + [0, 2].map { Edit(range: outline.pieces[$0].range) }).text
    #expect(edited == "            let b = 2\r\n#if (true )\r\n          \r\n \r\n#endif")
  }

  @Test func previewsAreKnownByTheirSyntax() {
    let text = """
      #Preview("Dark", traits: .landscapeLeft) {}
      #Preview("\\(name)") {}
      #if DEBUG
      @available(iOS 17, *) #Preview {}
      #endif
      #if canImport(Extra)
      struct Card_Previews: PreviewProvider { static var previews: some View { Group { A(); B().previewDisplayName("b").padding() } } }
      #elseif os(macOS)
      #Preview {}
      #endif
      """
    #expect(
      SourceOutline(parsing: text).previewSites == [
        .init(kind: .macro(name: "Dark", isPlain: true), line: 1, isConditional: false),
        .init(kind: .macro(name: nil, isPlain: false), line: 2, isConditional: false),
        .init(kind: .macro(name: nil, isPlain: true), line: 4, isConditional: false),
        .init(
          kind: .type(name: "Card_Previews", inheritedTypes: ["PreviewProvider"], displayNames: [nil, "b"]), line: 7,
          isConditional: true),
      ])
  }

  @Test func aProtocolIsReachedThroughAnotherModulesTypeThatAdoptsIt() {
    let other = """
      protocol /*1*/ Worded {}
      extension Worded { var /*2*/ words: String { "" } }
      protocol /*3*/ Counted: Worded {}
      extension /*4*/ Int: Counted {}
      protocol /*5*/ Unused {}
      extension Unused { var /*6*/ words: String { "" } }
      """
    #expect(marks("#Preview { Text(1.words) }", other) == [1, 2, 3, 4])
  }

  @Test func aWrappersInitializerIsCalledWithNoLabelForItsValue() {
    let other = "extension AppStorage { init(/*1*/ wrappedValue: Value, _ key: Key) {} }"
    #expect(marks("struct Settings { @AppStorage(.name) var name = 1 }", other) == [1])
  }
}
