/// The items of a toolbar are views that know their place.
public typealias ToolbarContent = View
public typealias ToolbarContentBuilder = ViewBuilder

public struct ToolbarItemPlacement: Sendable {
  enum Side { case leading, middle, trailing, bottom, unseen }

  let side: Side

  public static let automatic = Self(side: .trailing), topBarTrailing = automatic, navigationBarTrailing = automatic,
    primaryAction = automatic,
    secondaryAction = automatic, confirmationAction = automatic, destructiveAction = automatic
  public static let topBarLeading = Self(side: .leading), navigationBarLeading = topBarLeading,
    navigation = topBarLeading, cancellationAction = topBarLeading
  public static let principal = Self(side: .middle), bottomBar = Self(side: .bottom), status = bottomBar,
    keyboard = Self(side: .unseen)
}

nonisolated public struct ToolbarItem<Content: View>: View {
  private let placement: ToolbarItemPlacement
  private let content: Content

  public init(id: String = "", placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    self.placement = placement
    self.content = content()
  }

  public var body: some View { content.withTraits { $0.placement = placement } }
}

public typealias ToolbarItemGroup = ToolbarItem

public enum ToolbarPlacement: Sendable { case automatic, navigationBar, bottomBar, tabBar }

nonisolated extension View {
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    let items = content().imageScale(.large).environment(\.controls.place, .bar)
    return inBar { bar, context in
      bar.items += context.child(.index(0)).children(of: items, along: .horizontal).filter {
        $0.traits.placement?.side != .unseen
      }
    }
  }

  public func sharedBackgroundVisibility(_ visibility: Visibility) -> some View {
    warning(notDrawn: "a toolbar item without its glass", if: visibility == .hidden)
  }

  public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView()) -> some View {
    toolbar {
      ToolbarItem(placement: .topBarLeading) { leading }
      trailing
    }
  }

  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    showing(visibility, bars)
  }
  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    showing(visibility, bars)
  }

  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    inBar { bar, _ in if bars.includeNavigationBar { bar.background = AnyShapeStyle(style) } }
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    inBar { bar, _ in if bars.includeNavigationBar { bar.showsBackground = visibility == .visible } }
  }

  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    warning(notDrawn: "a toolbar's colour scheme", if: scheme != nil)
  }

  private func showing(_ visibility: Visibility, _ bars: [ToolbarPlacement]) -> some View {
    inBar { bar, _ in if bars.includeNavigationBar { bar.isHidden = visibility == .hidden } }
      .warning(
        notDrawn: "hiding the tab bar or the bottom bar", if: visibility == .hidden && !bars.includeNavigationBar)
  }
}

extension [ToolbarPlacement] {
  fileprivate var includeNavigationBar: Bool { isEmpty || contains(.automatic) || contains(.navigationBar) }
}
