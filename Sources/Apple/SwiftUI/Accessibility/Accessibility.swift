internal import Lamina

/// Words, in any of the forms that SwiftUI takes them in.
public protocol _Words {
  var _text: Text { get }
}

extension String: _Words { public var _text: Text { Text(verbatim: self) } }
extension Substring: _Words { public var _text: Text { Text(self) } }
extension LocalizedStringKey: _Words { public var _text: Text { Text(self) } }
nonisolated extension Text: _Words { public var _text: Text { self } }

public enum AccessibilityChildBehavior: Sendable { case ignore, contain, combine }

nonisolated extension View {
  public func accessibilityLabel(_ label: Text) -> some View { describing(\.label, as: label) }
  public func accessibilityLabel(_ label: LocalizedStringKey) -> some View { accessibilityLabel(Text(label)) }

  @_disfavoredOverload public func accessibilityLabel(_ label: LocalizedStringResource) -> some View {
    accessibilityLabel(Text(label))
  }

  public func accessibilityValue(_ value: Text) -> some View { describing(\.value, as: value) }
  public func accessibilityValue(_ value: LocalizedStringKey) -> some View { accessibilityValue(Text(value)) }

  @_disfavoredOverload public func accessibilityValue(_ value: LocalizedStringResource) -> some View {
    accessibilityValue(Text(value))
  }

  @_disfavoredOverload public func accessibilityLabel(_ label: some StringProtocol) -> some View {
    accessibilityLabel(Text(label))
  }
  @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some View {
    accessibilityValue(Text(value))
  }
  public func accessibilityIdentifier(_ identifier: String) -> some View { describing { $0.identifier = identifier } }

  public func accessibilityHidden(_ isHidden: Bool) -> some View {
    changingOutput { output, _, _ in
      if isHidden { output.regions.changeAll { $0.isHidden = true } }
    }
  }

  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    region(.group) { region in
      let control = region.children.flatMap(\.all).first { $0.role?.isControl == true }
      if children == .combine {
        region.role = control?.role ?? .text
        region.value = control?.value
      } else {
        region.label = nil
      }
      if children != .contain { region.children.changeAll { $0.isHidden = true } }
    }
  }

  public func accessibilityHint(_ hint: Text) -> some View { describing(\.hint, as: hint) }
  public func accessibilityHint(_ hint: LocalizedStringKey) -> some View { accessibilityHint(Text(hint)) }
  @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol) -> some View {
    accessibilityHint(Text(hint))
  }
  public func accessibilitySortPriority(_ priority: Double) -> some View { describing { $0.sortPriority = priority } }

  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
    describing { region in
      region.role = traits.roles.first ?? region.role
      if traits.contains(.isSelected) { region.isSelected = true }
      if traits.contains(.isModal) { region.isModal = true }
    }
  }

  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
    describing { region in
      if traits.roles.contains(where: { $0 == region.role }) { region.role = .text }
      if traits.contains(.isSelected) { region.isSelected = false }
    }
  }

  /// The view keeps its touches.
  public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
    accessibilityHidden(true).paired(with: representation().allowsHitTesting(false), alignment: .center) { own, other in
      var stand = other.regions
      stand.changeAll { $0.body.remove(.opaque) }
      return own + Output(regions: stand)
    }
  }

  public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }
  public func accessibility(addTraits: AccessibilityTraits) -> some View { accessibilityAddTraits(addTraits) }
  public func accessibility(removeTraits: AccessibilityTraits) -> some View { accessibilityRemoveTraits(removeTraits) }
  public func accessibility(sortPriority: Double) -> some View { accessibilitySortPriority(sortPriority) }
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }
  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }

  /// Changes the view's region. One that has none, or several, gets one around them.
  func describing(kind: String = #function, _ describe: @escaping (inout Region) -> Void) -> Modified<Self> {
    changingOutput(kind: kind) { output, frame, _ in output.regions.describe(in: frame, describe) }
  }

  /// Describes a control with the words of a view that is not drawn.
  func describing(by label: some View, kind: String = #function, _ describe: @escaping (inout Region, String?) -> Void)
    -> Modified<Self>
  {
    paired(with: label.fixedSize(), alignment: .center, kind: kind) { own, label in
      var output = own
      _ = output.regions.describeSole { describe(&$0, label.regions.words) }
      return output
    }
  }

  private func describing(_ property: WritableKeyPath<Region, String?>, as text: Text) -> Modified<Self> {
    changingOutput { output, frame, context in
      output.regions.describe(in: frame) { $0[keyPath: property] = text.string(in: context.environment) }
    }
  }
}

extension [Region] {
  fileprivate mutating func describe(in frame: Rect, _ describe: (inout Region) -> Void) {
    if !describeSole(describe) {
      self = [Region(.group, frame: frame, children: self)]
      describe(&self[0])
    }
  }

  fileprivate mutating func describeSole(_ describe: (inout Region) -> Void) -> Bool {
    let meant = indices.filter { self[$0].isMet }
    guard meant.count == 1, let index = meant.first else { return false }
    guard self[index].role != nil, !self[index].isHidden else { return self[index].children.describeSole(describe) }
    describe(&self[index])
    return true
  }
}

extension Region {
  fileprivate var isMet: Bool { (role != nil && !isHidden) || children.contains(where: \.isMet) }
}

extension AccessibilityTraits {
  fileprivate var roles: [Region.Role] {
    let all: [(Self, Region.Role)] = [
      (.isToggle, .toggle), (.isButton, .button), (.isLink, .link), (.isHeader, .heading), (.isImage, .image),
    ]
    return all.filter { contains($0.0) }.map(\.1)
  }
}
