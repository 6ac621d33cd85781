import Combine
import Lamina
import Testing

/// Lamina's small views have SwiftUI's names, so this file compiles only if Combine shows none of those.
struct CombineNameTests {
  @Test func combineShowsNoNameOfSwiftUI() {
    let types: [Any.Type] = [(any View).self, Text.self, Color.self, Font.self]
    for type in types { #expect(String(reflecting: type).hasPrefix("Lamina")) }
    #expect(String(reflecting: AnyCancellable.self).hasPrefix("Combine."))
  }
}
