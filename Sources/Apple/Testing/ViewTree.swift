public import SwiftUI

/// Something on the screen, as VoiceOver would meet it, with all that is within it.
public struct ViewTree: Equatable, Sendable {
  /// Such as `button`, `text` or `image`.
  public let role: String
  /// Nil where it does not apply.
  public let label, value, identifier, placeholder, hint: String?
  /// The part that shows, in the screen's points.
  public let frame: CGRect
  /// Whether it is in that state.
  public let isEnabled, isSelected, isFocused: Bool
  /// In the order in which VoiceOver meets them.
  public let children: [ViewTree]

  init(_ node: AccessibilityNode) {
    role = node.role
    label = node.label
    value = node.value
    identifier = node.identifier
    placeholder = node.placeholder
    hint = node.hint
    frame = CGRect(x: node.frame[0], y: node.frame[1], width: node.frame[2], height: node.frame[3])
    isEnabled = node.disabled == nil
    isSelected = node.selected != nil
    isFocused = node.focused != nil
    children = (node.children ?? []).map(Self.init)
  }

  /// It and all within it.
  public var all: [ViewTree] { [self] + children.flatMap(\.all) }
  /// Those of all.
  public var labels: [String] { all.compactMap(\.label) }

  /// The first with a label, or with an identifier after `#`.
  public subscript(name: String) -> ViewTree? {
    all.first { $0.label == name || (name.hasPrefix("#") && $0.identifier == String(name.dropFirst())) }
  }
}
