import Lamina

/// Every Nth item, so that each machine gets a like mix of them.
package struct Shard {
  private var index = 0
  private var count = 1

  package init() {}

  package init(_ text: String) throws {
    let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard numbers.count == 2, numbers[0] >= 1, numbers[0] <= numbers[1] else {
      throw LaminaError("expected K/N, with K from 1 to N, found \(text.quoted)")
    }
    index = numbers[0] - 1
    count = numbers[1]
  }

  package func share<Item>(of items: some Sequence<Item>) -> [Item] {
    items.enumerated().filter { $0.offset % count == index }.map(\.element)
  }
}
