import SwiftUI
import Testing

/// This file does not import Combine, and compiles only if SwiftUI gives as much of it as it does on a phone.
struct NamesTests {
  private final class Model: ObservableObject {
    @Published var count = 0
  }

  @Test func swiftUIAloneGivesObservableObjectsAndTheirOperators() {
    let model = Model()
    var heard: [Int] = []
    let subscription = model.$count.dropFirst().sink { heard.append($0) }
    model.count = 4
    subscription.cancel()
    model.count = 5
    #expect(heard == [4])
  }
}
