package import Lamina

/// A part of the screen that means something: what a finger can touch, and what VoiceOver would meet.
package struct Region {
  /// Each control declares its own.
  package struct Role: Hashable, Sendable {
    package let name: String

    init(_ name: String) { self.name = name }

    package static let group = Role("group")
    package static let text = Role("text")
    package static let image = Role("image")
    package static let button = Role("button")
  }

  struct Actions {
    var tap: (() -> Void)?
    /// Sets a control's value by the share of its range.
    var slide: ((_ fraction: Double) -> Void)?
    var scroll: ((_ shift: Point) -> Void)?
  }

  /// Nil for one that only moves, clips or covers others, and is no part of the tree.
  package var role: Role?
  /// In the tree that a window gives, it is in the screen's points, and only the part that can be seen.
  package var frame: Rect
  package var label: String?
  package var value: String?
  package var identifier: String?
  package var isEnabled = true
  package var isSelected = false
  /// Whether VoiceOver passes it by. It can still be touched.
  package var isHidden = false
  /// From back to front.
  package var children: [Region] = []
  var actions = Actions()
  /// From its children's points to its own.
  fileprivate var transform: LaminaGeometry.ProjectionTransform?
  fileprivate var clips = false

  init(_ role: Role?, frame: Rect, label: String? = nil, children: [Region] = []) {
    self.role = role
    self.frame = frame
    self.label = label
    self.children = children
  }

  /// It and all within it, from back to front.
  package var all: [Region] { [self] + children.flatMap(\.all) }
}

extension [Region] {
  func applying(_ transform: LaminaGeometry.ProjectionTransform) -> [Region] {
    guard !isEmpty else { return [] }
    var carrier = Region(nil, frame: .zero, children: self)
    carrier.transform = transform
    return [carrier]
  }

  func clipped(to frame: Rect) -> [Region] {
    guard !isEmpty else { return [] }
    var carrier = Region(nil, frame: frame, children: self)
    carrier.clips = true
    return [carrier]
  }

  /// The words of the texts among them, or else those of the images.
  var words: String? {
    let shown = flatMap(\.all).filter { !$0.isHidden }
    let texts = shown.filter { $0.role == .text }.compactMap(\.label)
    let labels = texts.isEmpty ? shown.compactMap(\.label) : texts
    return labels.isEmpty ? nil : labels.joined(separator: ", ")
  }

  /// With all transforms and clips worked out, and without what lies outside `bounds`.
  func placed(within bounds: Rect, by transform: LaminaGeometry.ProjectionTransform = .init()) -> [Region] {
    flatMap { region -> [Region] in
      let corners = Box(region.frame).corners.map(transform.project)
      let box = corners.reduce(Box.empty) { $0.union(Box(min: $1, max: $1)) }.intersection(Box(bounds))
      if region.clips, box.isEmpty { return [] }
      let children = region.children.placed(
        within: region.clips ? box.rect : bounds, by: region.transform?.concatenating(transform) ?? transform)
      guard region.role != nil, !box.isEmpty else { return children }
      var placed = region
      placed.frame = box.rect
      placed.children = children
      return [placed]
    }
  }
}

nonisolated extension View {
  /// Makes the view one region, which is labelled by the words within it.
  func region(
    _ role: Region.Role, kind: String = #function, _ describe: @escaping (inout Region) -> Void = { _ in }
  ) -> Modified<Self> {
    changingOutput(kind: kind) { output, frame, context in
      var region = Region(role, frame: frame, label: output.regions.words, children: output.regions)
      region.isEnabled = context.environment.isEnabled
      describe(&region)
      output.regions = [region]
    }
  }

  /// A region that only holds others, and has no label of its own.
  func group(_ role: Region.Role) -> Modified<Self> { region(role) { $0.label = nil } }
}
