import LaminaOutline
import Testing

@testable import LaminaParser

struct SlicerTests {
  /// The numbers in the comments `/*1*/`, `/*2*/`… of the pieces that the first piece needs.
  private func marks(_ texts: String...) -> [Int] {
    let outlines = texts.map(SourceOutline.init(parsing:))
    let slice = Slicer(outlines, module: "App").slice(from: [Slicer.Place(file: 0, piece: 0)])
    let kept = texts.indices.map { file in
      let leftOut = outlines[file].pieces.indices.filter { !slice.contains(Slicer.Place(file: file, piece: $0)) }
      return outlines[file].edited(texts[file], leavingOut: leftOut)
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
    let edited = SourceOutline(parsing: text).edited(text, leavingOut: [0, 2])
    #expect(edited == "            let b = 2\r\n#if (true )\r\n          \r\n \r\n#endif")
  }

  @Test func previewsAreKnownByTheirSyntax() {
    let text = """
      #Preview("Dark", traits: .landscapeLeft) {}
      #Preview("\\(name)") {}
      #if DEBUG
      @available(iOS 17, *) #Preview {}
      #endif
      #if EXTRA
      struct Card_Previews: PreviewProvider {}
      #elseif os(macOS)
      #Preview {}
      #endif
      """
    #expect(
      SourceOutline(parsing: text).previewSites == [
        .init(kind: .macro(name: "Dark", isPlain: true), line: 1, isConditional: false),
        .init(kind: .macro(name: nil, isPlain: false), line: 2, isConditional: false),
        .init(kind: .macro(name: nil, isPlain: true), line: 4, isConditional: false),
        .init(kind: .type(name: "Card_Previews", inheritedTypes: ["PreviewProvider"]), line: 7, isConditional: true),
      ])
  }
}
