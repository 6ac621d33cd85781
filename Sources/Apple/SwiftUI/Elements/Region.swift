package import Lamina
import LaminaRuntime

/// A part of the screen that means something: what a finger can touch, and what VoiceOver would meet.
package struct Region {
  /// Each control declares its own.
  package struct Role: Hashable, Sendable {
    package let name: String
    /// Whether VoiceOver meets it as one thing, whatever texts and images it holds.
    let isControl: Bool

    init(_ name: String, isControl: Bool = false) {
      self.name = name
      self.isControl = isControl
    }

    package static let group = Role("group")
    package static let text = Role("text")
    package static let heading = Role("heading")
    package static let image = Role("image")
    package static let button = Role("button", isControl: true)
  }

  /// Makes what competes for a touch that has come down in a region.
  typealias Listener = (_ spaces: @escaping () -> Spaces) -> [Recognizer]

  struct Actions {
    var listener: Listener?
    /// A finger drags it, unless there is a listener.
    var scroller: Scroller?
    var slider: SliderValue?
    /// Takes a value as a step spells it.
    var set: ((String) throws -> Void)?
    /// Only the field that has the focus has it.
    var type: ((Character) -> Void)?
    /// Leaves the screen or the presentation.
    var back: (() -> Void)?
  }

  /// What it does to a finger within its outline.
  struct Body: OptionSet {
    let rawValue: UInt8

    /// A touch lands on it, and reaches nothing behind.
    static let solid = Self(rawValue: 1 << 0)
    /// What is behind it cannot be seen.
    static let opaque = Self(rawValue: 1 << 1)
    /// Its children can be touched only there.
    static let gate = Self(rawValue: 1 << 2)
    /// Its children can be seen only in its frame.
    static let clip = Self(rawValue: 1 << 3)
  }

  /// Nil for one that only moves, clips, covers or listens, and is no part of the tree.
  package var role: Role?
  /// In the tree that a window gives, it is in the screen's points, and only the part that can be seen.
  package var frame: Rect
  package var label: String?
  package var value: String?
  package var identifier: String?
  var placeholder, hint: String?
  package var isEnabled = true
  package var isSelected = false
  /// Whether VoiceOver passes it by. It can still be touched.
  package var isHidden = false
  /// Whether VoiceOver passes its siblings by.
  var isModal = false
  /// VoiceOver meets the highest first.
  var sortPriority = 0.0
  /// From back to front.
  package var children: [Region] = []

  var actions = Actions()
  var body: Body = []
  /// Whether a point is within it. Nil stands for its frame.
  var outline: ((Point) -> Bool)?
  /// The name of the coordinate space that it is.
  var space: AnyHashable?
  /// By this it is found again after it has been drawn anew.
  var key: ObjectIdentifier?
  /// From its children's points to its own.
  var transform: LaminaGeometry.ProjectionTransform?

  init(_ role: Role?, frame: Rect, label: String? = nil, body: Body = [], children: [Region] = []) {
    self.role = role
    self.frame = frame
    self.label = label
    self.body = body
    self.children = children
  }

  /// It and all within it, from back to front.
  package var all: [Region] { [self] + children.flatMap(\.all) }
}

extension [Region] {
  func applying(_ transform: LaminaGeometry.ProjectionTransform) -> [Region] {
    carried(in: .zero) { $0.transform = transform }
  }

  func clipped(to frame: Rect, outline: ((Point) -> Bool)? = nil) -> [Region] {
    carried(in: frame) {
      $0.body = [.clip, .gate]
      $0.outline = outline
    }
  }

  /// Within a region that has no role.
  func carried(in frame: Rect, _ describe: (inout Region) -> Void) -> [Region] {
    guard !isEmpty else { return [] }
    var carrier = Region(nil, frame: frame, children: self)
    describe(&carrier)
    return [carrier]
  }

  /// The words of the texts among them, or else those of the images.
  var words: String? {
    let texts = labels { $0.role == .text || $0.role == .heading }
    let all = texts.isEmpty ? labels { _ in true } : texts
    return all.isEmpty ? nil : all.joined(separator: ", ")
  }

  /// Those of a control are its own.
  private func labels(where counts: (Region) -> Bool) -> [String] {
    flatMap { region -> [String] in
      if !region.isHidden, counts(region), let label = region.label { return [label] }
      return region.children.labels(where: counts)
    }
  }

  mutating func changeAll(_ change: (inout Region) -> Void) {
    for index in indices {
      change(&self[index])
      self[index].children.changeAll(change)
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
  func group(_ role: Region.Role) -> Modified<Self> {
    changingOutput { output, frame, _ in output.regions = [Region(role, frame: frame, children: output.regions)] }
  }
}
