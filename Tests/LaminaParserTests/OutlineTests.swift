import LaminaOutline
import Testing

@testable import LaminaParser

struct OutlineTests {
  private func edited(_ text: String) -> String { SourceOutline(parsing: text).edited(text) }

  @Test(arguments: [
    ("os(iOS)", "(true )"),
    ("os(OSX)", "(false)"),
    ("!os(Linux)&&DEBUG", "!(false  )&&DEBUG"),
    ("(os( iOS ) || os(macOS)) && swift(>=5)", "((true   ) || (false  )) && swift(>=5)"),
    ("targetEnvironment(simulator)", "(true                      )"),
    ("targetEnvironment(macCatalyst)", "(false                       )"),
    ("os(\n  iOS) // os(iOS)", "(true\n     ) // os(iOS)"),
    ("canImport(os)", "canImport(os)"),
  ])
  func thePlatformIsASimulator(condition: String, expected: String) {
    #expect(edited("// é\n#if \(condition)\n#endif") == "// é\n#if \(expected)\n#endif")
  }

  @Test func conditionsAreFoundWhereverTheyMayStand() {
    let text = """
      #if os(iOS)
      @MainActor
      #endif
      struct A {
        #if DEBUG
        #elseif os(iOS)
        func f() {
          switch 1 {
          #if os(iOS)
          case 1: g()
            #if os(iOS)
            .h()
            #endif
          #endif
          default: break
          }
        }
        #endif
      }
      """
    #expect(edited(text) == text.replacing("os(iOS)", with: "(true )"))
  }

  @Test func stringsCommentsAndCallsAreLeftAlone() {
    let text = """
      let lesson = \"""
        #if os(iOS)
        \"""
      /*
      #if os(iOS)
      import XCTest
      */
      let a = os(iOS) // Color.brand
      let b = "import Testing; .logo"
      """
    let outline = SourceOutline(parsing: text)
    #expect(outline.edits.isEmpty && outline.importedModules.isEmpty && outline.usedMembers.isEmpty)
  }

  @Test func codeForOtherPlatformsIsSkipped() {
    let text = """
      #if os(macOS)
      import A
      #elseif canImport(B)
      @testable import struct B.Inner
      #elseif compiler(>=6.1)
      import C
      #elseif os(iOS)
      import D
      #else
      import E
      #endif
      """
    #expect(SourceOutline(parsing: text).importedModules == ["B", "C", "D"])
  }

  @Test func typesAndMembersAreNoted() {
    let text = """
      @available(iOS 17, *)
      struct Card:
        Sendable & SwiftUI.PreviewProvider
      {
        var own = Color.brand
      }
      extension SwiftUI.Color {
        static let `default` = f(.logo, \\.path), other = "\\(A.inner)"
        #if os(macOS)
        static let desktop = 1
        #else
        static var phone: Int { 1 }
        #endif
      }
      """
    let outline = SourceOutline(parsing: text)
    #expect(outline.usedMembers == ["brand", "logo", "path", "inner"])
    #expect(
      outline.types == [
        .init(name: "Card", inheritedTypes: ["Sendable", "PreviewProvider"], staticProperties: []),
        .init(name: "Color", inheritedTypes: [], staticProperties: ["default", "other", "phone"]),
      ])
  }

  @Test func everyCutOfASourceKeepsItsLines() {
    let text = "#if !os(Linux) && (os(\niOS) || targetEnvironment(simulator))\nstruct A: B { static let é = 1 }\n#endif"
    for length in 0...text.count {
      let cut = String(text.prefix(length))
      #expect(edited(cut).count(where: \.isNewline) == cut.count(where: \.isNewline))
    }
  }
}
