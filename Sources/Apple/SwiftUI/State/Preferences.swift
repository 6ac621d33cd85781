internal import LaminaLayout
import LaminaRuntime

public protocol PreferenceKey {
  associatedtype Value
  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

/// The preferences of a pass, in the order of drawing. Those of a subtree are what was added while it was drawn.
struct PreferenceLog {
  private var entries: [(key: ObjectIdentifier, value: Any)] = []

  var mark: Int { entries.count }

  func value<Key: PreferenceKey>(of key: Key.Type, since mark: Int) -> Key.Value {
    let values = entries[mark...].filter { $0.key == ObjectIdentifier(key) }.compactMap { $0.value as? Key.Value }
    guard let first = values.first else { return Key.defaultValue }
    return values.dropFirst().reduce(into: first) { result, next in Key.reduce(value: &result) { next } }
  }

  mutating func replace<Key: PreferenceKey>(_ key: Key.Type, since mark: Int, with value: Key.Value) {
    entries[mark...].removeAll { $0.key == ObjectIdentifier(key) }
    entries.append((ObjectIdentifier(key), value))
  }
}

/// A place in a view, which any `GeometryProxy` can express in its own points.
public struct Anchor<Value> {
  public struct Source {
    fileprivate let value: (_ frame: CGRect) -> Value
  }

  private let source: Source
  /// On the screen.
  private let frame: CGRect

  fileprivate init(_ source: Source, frame: CGRect) {
    self.source = source
    self.frame = frame
  }

  func value(after transform: CGAffineTransform) -> Value { source.value(frame.applying(transform)) }
}

extension Anchor: Equatable where Value: Equatable {
  public static func == (a: Anchor, b: Anchor) -> Bool { a.value(after: .identity) == b.value(after: .identity) }
}

extension Anchor.Source where Value == CGRect {
  public static var bounds: Self { Self { $0 } }
  public static func rect(_ rect: CGRect) -> Self { Self { rect.offsetBy(dx: $0.minX, dy: $0.minY) } }
}

extension Anchor.Source where Value == CGPoint {
  public static func point(_ point: CGPoint) -> Self { Self { CGPoint(x: $0.minX + point.x, y: $0.minY + point.y) } }
  public static func unitPoint(_ point: UnitPoint) -> Self {
    Self { CGPoint(x: $0.minX + point.x * $0.width, y: $0.minY + point.y * $0.height) }
  }

  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var top: Self { unitPoint(.top) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var leading: Self { unitPoint(.leading) }
  public static var center: Self { unitPoint(.center) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

nonisolated extension View {
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ transform: @escaping (inout Key.Value) -> Void
  ) -> some View {
    transformAnchorPreference(key: key, value: .bounds) { value, _ in transform(&value) }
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
    drawing { content, site, context in
      let mark = context.host.preferences.mark
      let pieces = content.draw(at: site)
      var value = context.host.preferences.value(of: key, since: mark)
      transform(
        &value, Anchor(source, frame: CGRect(content.frame(at: site)).applying(CGAffineTransform(site.transform))))
      context.host.preferences.replace(key, since: mark, with: value)
      return pieces
    }
  }

  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    reading(key) { value, pieces, _, _, context in
      if context.change(of: value) != nil || context.node.isNew { context.host.actions.append { action(value) } }
      return pieces
    }
  }

  public func overlayPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ overlay: @escaping (Key.Value) -> some View
  ) -> some View {
    reading(key) { value, pieces, content, site, context in
      let view = Modified { $0.elements(given: value) { overlay(value) } }
      return pieces
        + context.overlapping(view, alignment: alignment).draw(over: content, at: site, alignment: alignment)
    }
  }

  public func backgroundPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ background: @escaping (Key.Value) -> some View
  ) -> some View {
    reading(key) { value, pieces, content, site, context in
      let view = Modified { $0.elements(given: value) { background(value) } }
      return context.overlapping(view, alignment: alignment).draw(over: content, at: site, alignment: alignment)
        + pieces
    }
  }

  private func reading<Key: PreferenceKey>(
    _ key: Key.Type, _ use: @escaping (Key.Value, [Piece], Element, Site, Context) -> [Piece]
  ) -> Modified {
    drawing { content, site, context in
      let mark = context.host.preferences.mark
      let pieces = content.draw(at: site)
      return use(context.host.preferences.value(of: key, since: mark), pieces, content, site, context)
    }
  }
}
