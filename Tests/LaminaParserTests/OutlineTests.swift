import LaminaOutline
import Testing

@testable import LaminaParser

struct OutlineTests {
  private func edited(_ text: String) -> String { EditedText(text, edits: SourceOutline(parsing: text).edits).text }

  @Test(arguments: [
    ("os(iOS)", "(true )"),
    ("os(OSX)", "(false)"),
    ("!os(Linux)&&DEBUG", "!(false  )&&DEBUG"),
    ("(os( iOS ) || os(macOS)) && swift(>=5)", "((true   ) || (false  )) && (true    )"),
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

  @Test func anImportNamesTheModuleThatLaminaHas() {
    #expect(edited("import SwiftUICore\nimport UIKit.UIView") == "import SwiftUI    \nimport UIKit       ")
  }

  @Test func theTargetSettlesItsOwnConditions() {
    let text = "#if MOCKS\nimport A\n#endif\n#if swift(>=6)\nimport B\n#else\nimport C\n#endif"
    #expect(SourceOutline(parsing: text).importedModules == ["C"])
    #expect(
      SourceOutline(parsing: text, in: Dialect(conditions: ["MOCKS"], isSwift6: true)).importedModules == ["A", "B"])
  }

  @Test(arguments: [
    ("@objc(go:) func f() {}", "           func f() {}"),
    ("func f() { g(#selector(tap)) }", #"func f() { g(_selector("tap", A.tap)) }"#),
    ("func f() { g(#selector(self.tap(_:))) }", #"func f() { g(_selector("tap", A   .tap(_:))) }"#),
    ("func f() { g(#selector(B.C.tap)) }", #"func f() { g(_selector("tap", B.C.tap)) }"#),
    ("let k = #keyPath(B.c.d)", #"let k = "c.d"          "#),
    ("@UIApplicationDelegateAdaptor var d: D", "@UIApplicationDelegateAdaptor(_making: D()) var d: D"),
  ])
  func objectiveCIsRewritten(member: String, expected: String) {
    #expect(edited("class A { \(member) }") == "class A { \(expected) }")
  }

  @Test func aClassTakesTheMainActorFromAWrappedObjectInSwift5() {
    let text = "final class A { @StateObject var b = B() }"
    #expect(edited(text) == "@preconcurrency @MainActor " + text)
    #expect(edited("@MainActor " + text) == "@MainActor " + text)
    #expect(SourceOutline(parsing: text, in: Dialect(isSwift6: true)).edits.isEmpty)
  }

  @Test func aPlaceInEditedTextLeadsBack() {
    let text = EditedText(
      "ab cd\nef gh", edits: [Edit(range: 0..<2, text: "long"), Edit(range: 3..<8), Edit(range: 4..<5, text: "x")])
    #expect(text.text == "long   \n   gh" && text.compactText == "long  gh")
    #expect([(1, 4), (1, 5), (2, 1), (2, 4)].map(text.originalOffset) == [0, 2, 3, 9])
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
