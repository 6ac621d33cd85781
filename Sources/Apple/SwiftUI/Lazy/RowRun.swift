internal import LaminaLayout

/// The rows of a `ForEach` in a lazy container, which makes those that it needs. It is never laid out itself.
final class RowRun: Element, @unchecked Sendable {
  let count: Int
  /// The items that have state or a known size, in order.
  let madeSoFar: () -> [Int]
  /// An item's elements, among which there may be further runs.
  let make: (_ offset: Int) -> [Element]
  /// Finds an item by its own ID.
  let offset: (_ id: AnyHashable) -> Int?
  /// Finds the item that has a row with the ID, which means running the items' bodies.
  let search: (_ id: AnyHashable) -> Int?

  static let mostSearched = 10_000

  init(
    in context: Context, count: Int, madeSoFar: @escaping () -> [Int], make: @escaping (Int) -> [Element],
    offset: @escaping (AnyHashable) -> Int?, search: @escaping (AnyHashable) -> Int?
  ) {
    self.count = count
    self.madeSoFar = madeSoFar
    self.make = make
    self.offset = offset
    self.search = search
    super.init(in: context)
  }
}

extension [Element] {
  /// The rows of a run are replaced as they are made.
  func replacingEach(in context: Context, _ replace: @escaping (Element, Context) -> Element) -> [Element] {
    map { element in
      guard let run = element as? RowRun else { return replace(element, context.child(for: element)) }
      let replaced = RowRun(
        in: context, count: run.count, madeSoFar: run.madeSoFar,
        make: { run.make($0).replacingEach(in: context, replace) }, offset: run.offset, search: run.search)
      replaced.traits = run.traits
      return replaced
    }
  }
}

extension Context {
  /// The elements of a lazy container's content.
  func rows(of content: some View, along axis: LayoutAxis?) -> [Element] {
    guard !inputs.isDormant else { return [] }
    var context = along(axis)
    context.inputs.allowsRuns = true
    return context.elements(forwarding: content)
  }
}
