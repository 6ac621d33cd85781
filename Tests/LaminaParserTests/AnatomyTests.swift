import LaminaOutline
import Testing

@testable import LaminaParser

struct AnatomyTests {
  /// The text of the innermost part at `Gone`.
  private func innermost(in text: String) throws -> String {
    let anatomy = Anatomy(parsing: text)
    let offset = try #require(Array(text.utf8).firstRange(of: "Gone".utf8)).lowerBound
    let range = anatomy.parts[try #require(anatomy.innermostPart(at: offset))].range
    return String(decoding: Array(text.utf8)[range], as: UTF8.self)
  }

  @Test(arguments: [
    ("var body: some View { VStack { Gone(1).padding() } }", "Gone(1)"),
    ("var body: some View { A().tint(Gone.red).padding() }", ".tint(Gone.red)"),
    ("var body: some View { NavigationLink(destination: Gone()) {} }", "Gone()"),
    ("var body: some View { Button(\"a\") { a.b().c(Gone()) } }", "a.b().c(Gone())"),
    ("func f(a: A = Gone.shared) {}", "Gone.shared"),
    ("let a: A = { Gone().start() }()", "let a: A = { Gone().start() }()"),
    ("let a = A { Gone().start() }", "Gone().start()"),
  ])
  func aCutIsAsSmallAsItCanBe(member: String, expected: String) throws {
    #expect(try innermost(in: "struct S: View { \(member) }") == expected)
  }

  @Test func aRepresentableGoesWhole() throws {
    let text = "struct S { func makeUIView() -> UIView { let a = Gone(); return a } }"
    #expect(try innermost(in: text) == text)
  }

  @Test func thePartsOfAnyTextNest() {
    let text = """
      @Model class M { @Attribute(.unique) var é = 1 }
      #Preview { let a = b.map { $0.c }; if let a { A(d: a).e { guard let f else { return } }
      #if DEBUG
      .g()
      #endif
      } }
      """
    for length in 0...text.count {
      let parts = Anatomy(parsing: String(text.prefix(length))).parts
      for (index, part) in parts.enumerated() {
        guard let parent = part.parent, !part.range.isEmpty else { continue }
        #expect(parent < index && part.range.clamped(to: parts[parent].range) == part.range)
      }
    }
  }
}
