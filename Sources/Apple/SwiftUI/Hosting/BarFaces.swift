import LaminaRuntime

// How UIKit's bars look: as SwiftUI's do.

extension _UIBar {
  fileprivate var scrollEdges: ScrollEdges {
    guard let view = screen?.contentScrollView else { return ScrollEdges() }
    let ground = view.backgroundColor ?? screen?.view.backgroundColor
    return ScrollEdges(
      offset: view.scrolledEdges.offset, hasMoreBelow: view.scrolledEdges.hasMoreBelow,
      ground: ground.map(Color.init(uiColor:)))
  }

  fileprivate var look: BarLook { BarLook(colorScheme: barStyle == .black ? .dark : nil) }

  /// What the system keeps below it.
  fileprivate var systemInset: CGFloat { screen == nil ? safeAreaInsets.bottom : superview?.safeAreaInsets.bottom ?? 0 }

  fileprivate func toolbarItems(_ items: [UIBarButtonItem]?, at placement: ToolbarItemPlacement) -> some View {
    ForEach((items ?? []).filter { !$0.isHidden }, id: \.self) { item in
      if item.systemItem == .flexibleSpace || item.systemItem == .fixedSpace {
        ToolbarSpacer(item.systemItem == .flexibleSpace ? .flexible : .fixed, placement: placement).asView
          .lacking("the width of a bar's fixed space", instead: "it is the usual gap", if: item.width != 0)
      } else {
        ToolbarItem(placement: item.style == .done && placement.side == .trailing ? .confirmationAction : placement) {
          item.button(in: self)
        }.asView
      }
    }
  }
}

extension UIBarButtonItem {
  @ViewBuilder fileprivate func button(in bar: UIView) -> some View {
    if let customView {
      customView.asItem
    } else {
      Group {
        if let menu, action == nil, primaryAction == nil {
          Menu(content: { menu.rows(from: self) }, label: { label })
        } else {
          Button(action: { self.perform(in: bar) }, label: { label })
        }
      }
      .tint((tintColor ?? (bar as? UINavigationBar)?.settings(atEdge: true).tint).map(Color.init(uiColor:)))
      .disabled(!isEnabled)
    }
  }

  @ViewBuilder private var label: some View {
    if let image {
      image.asIcon.accessibilityLabel(Text(verbatim: accessibilityLabel ?? title ?? image.source.symbolName ?? ""))
    } else {
      BarAppearance.Title(titleTextAttributes(for: .normal)).dress(Text(verbatim: title ?? ""))
    }
  }
}

extension UIImage {
  /// A bar tints any image that does not ask to keep its colours.
  @MainActor fileprivate var asIcon: some View {
    let keepsColors = renderingMode == .alwaysOriginal && (!isSymbolImage || ownTint != nil)
    return Image(uiImage: self).renderingMode(keepsColors ? .original : .template)
      .environment(\.symbolVariants, .none)
  }
}

extension UIView {
  fileprivate var asItem: some View {
    Represented({ self }, size: { $0.ownSize }, stage: { ViewStage($0) }).id(ObjectIdentifier(self))
  }
}

extension UIMenu {
  func rows(from sender: AnyObject) -> AnyView {
    let hasTicks = children.contains { ($0 as? UIAction)?.state ?? .off != .off }
    let rows = ForEach(children, id: \.self) { element in
      let label = Label {
        Text(verbatim: element.title)
        element.subtitle.map(Text.init(verbatim:))?.font(.footnote).foregroundColor(.secondary)
      } icon: {
        element.image.map(Image.init)
      }
      if let menu = element as? UIMenu {
        if menu.options.contains(.displayInline) {
          Section { menu.rows(from: sender) }
        } else {
          Menu(content: { menu.rows(from: sender) }, label: { label })
        }
      } else if let action = element as? UIAction, !action.attributes.contains(.hidden) {
        MenuRow(
          isTicked: hasTicks ? action.state != .off : nil, isDestructive: action.attributes.contains(.destructive),
          label: label, action: { self.choose(action, from: sender) }
        )
        .disabled(action.attributes.contains(.disabled))
      }
    }
    return AnyView(rows)
  }
}

extension UINavigationBar: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    func outset(_ bar: _UIBar) -> UIEdgeInsets {
      UIEdgeInsets(top: bar.screen == nil ? 0 : bar.superview?.safeAreaInsets.top ?? 0)
    }
    return HostedFace(of: self, reaching: outset) { bar in
      Primitive { context in
        let shown = bar.swiftUIBar(items: context.child("items").barItems(bar.allItems))
        let column = VStack(spacing: 0) {
          shown
          Spacer(minLength: 0)
        }
        return context.child("bar").elements(ofNew: column.frame(height: shown.height))
      }
    }
  }

  @ViewBuilder private var allItems: some View {
    toolbarItems(topItem?.leftBarButtonItems, at: .topBarLeading)
    if let view = topItem?.titleView { ToolbarItem(placement: .principal) { view.asItem }.asView }
    toolbarItems(topItem?.rightBarButtonItems?.reversed(), at: .topBarTrailing)
  }

  private func swiftUIBar(items: [Element]) -> NavigationBar {
    let heading = Heading(
      title: Text(verbatim: topItem?.title ?? ""), subtitle: topItem?.subtitle.map(Text.init(verbatim:)),
      isInlineLarge: topItem?.largeTitleDisplayMode == .inline, displayMode: hasLargeTitle ? .large : .inline)
    let stack = screen?.navigationController
    let isInSheet = stack?.presentingViewController != nil && stack?.isShownAsSheet == true
    var search = topItem?.searchController?.searchBar.search
    search?.scrollsAway = topItem?.hidesSearchBarWhenScrolling == true
    return NavigationBar(
      heading: heading, items: items, search: search, back: backLink,
      toggleColumns: nil, look: look,
      scroll: scrollEdges,
      gaps: NavigationBar.gaps(at: screen == nil ? -1 : superview?.safeAreaInsets.top ?? 0, isInSheet: isInSheet),
      appearance: settings)
  }

  private var backLink: BackLink? {
    guard let backItem, let topItem, !topItem.hidesBackButton,
      topItem.leftBarButtonItem == nil || topItem.leftItemsSupplementBackButton
    else { return nil }
    let own = backItem.backBarButtonItem?.title ?? backItem.backButtonTitle ?? backItem.title
    let title = [.minimal: "", .generic: nil][backItem.backButtonDisplayMode] ?? own
    let action = DismissAction { [weak self] in self?.screen?.navigationController?.popViewController(animated: true) }
    return BackLink(action: action, title: title.map(Text.init(verbatim:)))
  }
}

extension UITabBar: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { bar in
      let items = bar.items ?? []
      let form = bar.isAtTop ? TabBar.Form.atTop : TabBar.Form(on: Device.current.screen, sizeClass: .compact)
      let insets = form.insets(above: bar.systemInset)
      Primitive { context in
        let tabs = ForEach(items, id: \.self) { $0.tab(isChosen: $0 === bar.selectedItem) }
        let shown = TabBar(
          tabs: context.child("tabs").elements(ofNew: tabs),
          chosen: items.firstIndex { $0 === bar.selectedItem } ?? -1,
          form: form, look: bar.look,
          scroll: bar.scrollEdges, systemInset: bar.systemInset, appearance: bar.settings
        ) { bar.choose(items[$0]) }
        return context.child("bar").elements(ofNew: shown)
      }
      .frame(idealHeight: bar.isAtTop ? insets.top : insets.bottom + bar.systemInset)
    }
  }
}

extension UITabBarItem {
  fileprivate func tab(isChosen: Bool) -> some View {
    Color.clear
      .tabItem {
        ((isChosen ? selectedImage : nil) ?? image)?.asIcon
        if let title, !title.isEmpty {
          BarAppearance.Title(titleTextAttributes(for: isChosen ? .selected : .normal)).dress(Text(verbatim: title))
        }
      }
      .badge(badgeValue)
  }
}

extension UIToolbar: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    func outset(_ bar: _UIBar) -> UIEdgeInsets { UIEdgeInsets(bottom: bar.screen == nil ? 0 : bar.systemInset) }
    return HostedFace(of: self, reaching: outset) { bar in
      Primitive { context in
        var look = bar.look
        look.background = bar.barTintColor.map { AnyShapeStyle(Color($0)) }
        look.showsBackground = bar.screen == nil ? true : nil
        let items = context.child("items").barItems(bar.toolbarItems(bar.items, at: .bottomBar))
        return context.child("bar").elements(
          ofNew: BottomBar(
            items: items, search: nil, look: look, scroll: bar.scrollEdges,
            systemInset: bar.screen == nil ? nil : bar.systemInset))
      }
    }
  }
}

extension UISearchBar: DrawnBySwiftUI {
  package func makeFace() -> any ViewFace {
    HostedFace(of: self) { bar in
      let metrics = Theme.current.search
      bar.search?.drawer
        .padding(.horizontal, metrics.gapAboveActiveField)
        .offset(y: bar.showsCancelButton ? 0 : (metrics.drawerHeight - metrics.fieldHeight) / 2 - 1)
        .background(
          bar.searchBarStyle == .minimal || Theme.current.hasGlass
            ? .clear : Color(bar.barTintColor ?? .systemBackground))
    }
  }

  fileprivate var search: SearchField? {
    if searchTextField.backgroundColor != nil || searchTextField.textColor != .label {
      unsupported("the look of a search bar's field", instead: "only its text and placeholder show")
    }
    let wish = SearchWish { [self] search in
      search.isAsked = true
      search.isActive = Binding(get: { self.showsCancelButton }, set: userActivated)
      search.onSubmit = { self.delegate?.searchBarSearchButtonClicked(self) }
      if let placeholder { search.prompt = Text(verbatim: placeholder) }
      search.text = Binding(get: { self.text ?? "" }, set: userTyped)
    }
    return SearchField([wish])
  }
}
