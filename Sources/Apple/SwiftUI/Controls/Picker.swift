nonisolated public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>
  private let content: Content
  private let label: Label

  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.selection = selection
    self.content = content()
    self.label = label()
  }

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { label }
  }

  public init(_ title: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(selection: selection, label: Text(title), content: content)
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(selection: selection, label: Text(title), content: content)
  }

  public var body: some View {
    composed { context in
      let isInList = context.controls.place == .list
      switch context.controls.picker {
      case .segmented:
        segments(Options(content.font(.system(size: 13, weight: .medium)).lineLimit(1), selection, in: context))
      case .inline where isInList: rows(Options(content, selection, in: context))
      case .wheel, .inline: wheel(Options(content.font(.system(size: 21)).lineLimit(1), selection, in: context))
      case .link where isInList:
        NavigationLink(value: 0) {
          labelled(context.given(label)) { Options(content.foregroundStyle(.secondary), selection, in: context).chosen }
        }
      case .automatic where isInList: labelled(context.given(label)) { menu(in: Color.secondary, context) }
      case .menu where isInList: labelled(context.given(label)) { menu(in: .tint, context) }
      case .automatic, .menu, .link: menu(in: .tint, context).padding(.horizontal, 12).padding(.vertical, 7)
      }
    }
  }

  private func menu(in style: some ShapeStyle, _ context: Context) -> some View {
    HStack(spacing: 5) {
      Options(content.foregroundStyle(style), selection, in: context).chosen
      Mark.upAndDown.drawn(style)
    }
  }

  private func segments(_ options: Options) -> some View {
    HStack(spacing: 0) {
      ForEach(options.all.indices) { index in
        Existing(options.all[index]).padding(.horizontal, 8).frame(maxWidth: .infinity).frame(height: 27)
          .background(index == options.index ? Color(0xFFFFFF, 0x636366) : .clear, in: Capsule())
      }
    }.padding(2).background(Color.fills[2], in: Capsule()).dimmedIfDisabled()
  }

  private func rows(_ options: Options) -> some View {
    ForEach(options.all.indices) { index in
      HStack {
        Existing(options.all[index])
        Spacer()
        if index == options.index { Mark.check.drawn(.tint) }
      }
    }
  }

  private func wheel(_ options: Options) -> some View {
    ZStack {
      Capsule().fill(Color.fills[3]).frame(height: 34).padding(.horizontal, 9)
      ForEach(options.all.indices.filter { abs($0 - (options.index ?? 0)) <= 3 }, id: \.self) { index in
        let angle = Double(index - (options.index ?? 0)) * 0.36
        Existing(options.all[index]).scaleEffect(y: cos(angle)).offset(y: 90 * sin(angle)).opacity(
          angle == 0 ? 1 : 0.4 * cos(angle))
      }
    }.frame(minHeight: 0, idealHeight: 216, maxHeight: 216).clipped()
  }
}

/// A picker's choices, and which of them is made.
private struct Options {
  let all: [Element]
  let index: Int?

  init<Value: Hashable>(_ content: some View, _ selection: Binding<Value>, in context: Context) {
    all = context.child(.index(0)).elements(ofNew: content.environment(\.controls.place, .open)).filter {
      $0.traits.role == .row
    }
    index = all.firstIndex(taggedWith: selection.wrappedValue)
  }

  var chosen: Existing { Existing(Array(all.dropFirst(index ?? 0).prefix(1))) }
}

extension [Element] {
  func firstIndex<Value: Hashable>(taggedWith value: Value) -> Int? {
    firstIndex { $0.traits.tag.flatMap { $0.base as? Value } == value }
  }
}

public enum _PickerLook: Sendable { case automatic, menu, segmented, wheel, inline, link }

public protocol PickerStyle {
  var _look: _PickerLook { get }
}

public struct DefaultPickerStyle: PickerStyle {
  public fileprivate(set) var _look = _PickerLook.automatic
  public init() {}
  fileprivate init(_ look: _PickerLook) { _look = look }
}

public struct SegmentedPickerStyle: PickerStyle {
  public let _look = _PickerLook.segmented
  public init() {}
}

public struct WheelPickerStyle: PickerStyle {
  public let _look = _PickerLook.wheel
  public init() {}
}

public struct MenuPickerStyle: PickerStyle {
  public let _look = _PickerLook.menu
  public init() {}
}

public struct InlinePickerStyle: PickerStyle {
  public let _look = _PickerLook.inline
  public init() {}
}

extension PickerStyle where Self == DefaultPickerStyle {
  public static var automatic: Self { Self() }
  public static var menu: Self { Self(.menu) }
  public static var segmented: Self { Self(.segmented) }
  public static var palette: Self { Self(.segmented) }
  public static var wheel: Self { Self(.wheel) }
  public static var inline: Self { Self(.inline) }
  public static var navigationLink: Self { Self(.link) }
}

nonisolated extension View {
  public func pickerStyle(_ style: some PickerStyle) -> some View { environment(\.controls.picker, style._look) }
}
