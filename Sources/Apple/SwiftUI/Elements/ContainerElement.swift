internal import LaminaLayout

/// An arrangement whose children come and go with transitions, and are drawn in the order of their `zIndex`.
class ContainerElement: ArrangedElement, @unchecked Sendable {
  /// With an `axis`, the children are a row or a column.
  init(_ children: [Element], in context: Context, arranger: any Arranger, axis: LayoutAxis? = nil) {
    super.init(children, in: context, arranger: arranger)
    if children.count == 1, children[0].priority.isFinite { priority = children[0].priority }
    spacing = Spacing(around: children, along: axis)
  }

  override func output(at site: Site) -> Output {
    let members = zip(children, sites(in: site)).map { Roster.Member($0, at: $1, output: $0.draw(at: $1)) }
    return context.roster.output(of: members, in: context)
  }
}

extension Spacing {
  /// A container has the edges of the texts at its top and its bottom.
  init(around children: [Element], along axis: LayoutAxis?) {
    self.init()
    guard axis == .vertical || children.allSatisfy({ $0.spacing.wantsNone || $0.spacing.isText }) else { return }
    let ends = axis == .vertical ? children : children.filter(\.spacing.isText)
    top = ends.first?.spacing.top ?? .plain
    bottom = ends.last?.spacing.bottom ?? .plain
  }

  private var isText: Bool { if case .text = top { true } else { false } }
}

extension Context {
  /// The context of a container's content. Spacers and dividers in it follow `axis`.
  func along(_ axis: LayoutAxis?) -> Context {
    var context = self
    context.inputs.stackAxis = axis
    context.inputs.allowsRuns = false
    return context
  }

  func children(of content: some View, along axis: LayoutAxis?) -> [Element] {
    inputs.isDormant ? [] : along(axis).elements(of: content)
  }

  /// Views on top of each other, as one element.
  func overlapping(_ content: some View, alignment: Alignment = .center) -> Element {
    overlapping(children(of: content, along: nil), alignment: alignment)
  }

  func overlapping(_ elements: [Element], alignment: Alignment = .center) -> Element {
    ContainerElement(elements, in: self, arranger: OverlapArranger(aligning: alignment.guides))
  }

  /// Views above each other, as they are where a whole screen's content is wanted.
  func column(_ elements: [Element]) -> Element {
    let arranger = StackArranger(aligning: HorizontalAlignment.center.guide, spacing: nil)
    return ContainerElement(elements, in: self, arranger: arranger, axis: .vertical)
  }

  func column(of content: some View) -> Element { column(children(of: content, along: .vertical)) }

  /// One element for a view that is made from others. It is kept while `input` is the same.
  func element(given input: some Any, @ViewBuilder _ make: () -> some View) -> Element {
    let elements = along(nil).elements(given: input, make)
    return elements.count == 1 ? elements[0] : overlapping(elements)
  }
}
