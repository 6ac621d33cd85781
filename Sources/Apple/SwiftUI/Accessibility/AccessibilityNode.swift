internal import Lamina

/// Something on the screen, as VoiceOver would meet it.
package struct AccessibilityNode: Codable, Sendable {
  package let role: String
  package let label, value, identifier, placeholder, hint: String?
  /// The left, the top, the width and the height of what shows, in points.
  package let frame: [Double]
  /// Each is true, or left out.
  package let disabled, selected, focused: Bool?
  package let children: [AccessibilityNode]?

  /// The region must be in the screen's points.
  package init(_ region: Region) {
    role = (region.role ?? .group).name
    label = region.label
    value = region.value
    identifier = region.identifier
    placeholder = region.placeholder == region.label ? nil : region.placeholder
    hint = region.hint
    frame = [region.frame.minX, region.frame.minY, region.frame.width, region.frame.height].map {
      ($0 * 100).rounded() / 100
    }
    disabled = region.isEnabled ? nil : true
    selected = region.isSelected ? true : nil
    focused = region.actions.type == nil ? nil : true
    let met = Self.met(region.children, within: region.role?.isControl == true ? region : nil).map(Self.init)
    children = met.isEmpty ? nil : met
  }

  /// Of what a control holds, only further controls count, and not one that says the same.
  private static func met(_ regions: [Region], within control: Region?) -> [Region] {
    let all = regions.flatMap { region -> [Region] in
      let isPart = control != nil && (region.role?.isControl != true || region.label == control?.label)
      let isBlank =
        (region.role == .group || region.role == .image) && (region.label ?? region.identifier ?? region.value) == nil
      return region.isHidden || isPart || (isBlank && !region.isModal)
        ? met(region.children, within: control) : [region]
    }
    return (all.last(where: \.isModal).map { [$0] } ?? all).sorted { $0.sortPriority > $1.sortPriority }
  }
}
