internal import LaminaLayout

public protocol PreferenceKey {
  associatedtype Value
  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

nonisolated extension View {
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ transform: @escaping (inout Key.Value) -> Void
  ) -> some View {
    changingOutput { output, _, _ in transform(&output.preferences[key]) }
  }

  public func anchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Place>.Source, transform: @escaping (Anchor<Place>) -> Key.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  public func transformAnchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value source: Anchor<Place>.Source,
    transform: @escaping (inout Key.Value, Anchor<Place>) -> Void
  ) -> some View {
    drawing { content, site, _ in
      var output = content.draw(at: site)
      let onScreen = CGRect(content.frame(at: site)).applying(CGAffineTransform(site.viewport.transform))
      transform(&output.preferences[key], Anchor(source, frame: onScreen))
      return output
    }
  }

  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    changingOutput { output, _, context in
      context.watch(output.preferences[key], initial: true) { action($1) }
    }
  }

  public func overlayPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ overlay: @escaping (Key.Value) -> some View
  ) -> some View {
    paired(with: overlay, of: key, alignment: alignment) { $0 + $1 }
  }

  public func backgroundPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ background: @escaping (Key.Value) -> some View
  ) -> some View {
    paired(with: background, of: key, alignment: alignment) { $1 + $0 }
  }

  private func paired<Key: PreferenceKey>(
    with make: @escaping (Key.Value) -> some View, of key: Key.Type, alignment: Alignment, kind: String = #function,
    _ combine: @escaping (_ own: Output, _ other: Output) -> Output
  ) -> Modified<Self> {
    drawing(kind: kind) { content, site, context in
      let own = content.draw(at: site)
      let value = own.preferences[key]
      let place = context.keptChild("other").along(nil)
      let other = place.overlapping(place.elements(given: value) { make(value) }, alignment: alignment)
      return combine(own, other.draw(over: content, at: site, alignment: alignment))
    }
  }
}
