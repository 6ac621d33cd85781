internal import LaminaLayout

/// The rows of a `ForEach` in a lazy container, which makes those that it needs. It is never laid out itself.
final class RowRun: Element, @unchecked Sendable {
  let count: Int
  /// The items that have state or a known size, in order.
  let madeSoFar: () -> [Int]
  /// An item's elements, among which there may be further runs.
  let make: (_ offset: Int) -> [Element]
  let offset: (_ id: AnyHashable) -> Int?

  init(
    in context: Context, count: Int, madeSoFar: @escaping () -> [Int], make: @escaping (Int) -> [Element],
    offset: @escaping (AnyHashable) -> Int?
  ) {
    self.count = count
    self.madeSoFar = madeSoFar
    self.make = make
    self.offset = offset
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
        make: { run.make($0).replacingEach(in: context, replace) }, offset: run.offset)
      replaced.traits = run.traits
      return replaced
    }
  }
}

extension Context {
  /// The elements of a lazy container's content.
  func rows(of content: some View, along axis: LayoutAxis?) -> [Element] {
    var context = along(axis)
    context.inputs.allowsRuns = true
    return context.elements(forwarding: content)
  }
}
