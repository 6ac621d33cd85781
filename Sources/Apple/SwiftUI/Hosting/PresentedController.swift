import LaminaRuntime

/// UIKit's presentations are SwiftUI's.
extension UIViewController {
  var isShownAsSheet: Bool { [.automatic, .pageSheet, .formSheet, .popover].contains(modalPresentationStyle) }

  func presented(over view: some View) -> AnyView {
    let transition = Presentation.Transition(fades: modalTransitionStyle == .crossDissolve) {
      onMainActor(self) { $0.isPresentedWithAnimation }
    }
    let shown = presentation(over: view).changingOutput { output, _, _ in
      // Its own is the outermost, and so the last.
      var all = output.preferences.take(Presentation.self)
      if !all.isEmpty { all[all.count - 1].transition = transition }
      for presentation in all { output.preferences.add(presentation) }
    }
    return AnyView(shown)
  }

  private func presentation(over view: some View) -> AnyView {
    let isShown = Binding {
      true
    } set: { [weak self] in
      if !$0 { self?.leaveByHand() }
    }
    if let alert = self as? UIAlertController { return alert.card(over: view, isShown: isShown) }
    let content = Represented({ self }, size: { _ in nil }, stage: { ViewStage($0) }).ignoresSafeArea().id(
      ObjectIdentifier(self))
    guard isShownAsSheet, let sheet = sheetPresentationController else {
      let isOpaque = modalPresentationStyle == .fullScreen || modalPresentationStyle == .currentContext
      return AnyView(
        view.fullScreenCover(isPresented: isShown) { content.presentationBackground(isOpaque ? Color.black : .clear) })
    }
    let detents = sheet.detents.map { detent -> PresentationDetent in
      detent.height.map { .height($0) } ?? (detent.identifier == .medium ? .medium : .large)
    }
    let chosen: PresentationDetent? = sheet.selectedDetentIdentifier.map { $0 == .medium ? .medium : .large }
    return AnyView(
      view.sheet(isPresented: isShown) {
        content
          .presentationDetents(
            Set(detents),
            selection: chosen.map { chosen in
              Binding(get: { chosen }, set: { sheet.selectedDetentIdentifier = $0 == .medium ? .medium : .large })
            }
          )
          .interactiveDismissDisabled(self.isModalInPresentation)
          .presentationDragIndicator(sheet.prefersGrabberVisible ? .visible : .hidden)
          .presentationCornerRadius(sheet.preferredCornerRadius)
      })
  }
}

extension UIAlertController {
  fileprivate func card(over view: some View, isShown: Binding<Bool>) -> AnyView {
    let heading = Text(verbatim: title ?? "")
    let body = message.map(Text.init(verbatim:))
    guard preferredStyle == .actionSheet else {
      return AnyView(view.alert(heading, isPresented: isShown, actions: { parts }, message: { body }))
    }
    return AnyView(
      view.confirmationDialog(
        heading, isPresented: isShown, titleVisibility: title == nil ? .hidden : .visible, actions: { parts },
        message: { body }))
  }

  @ViewBuilder private var parts: some View {
    ForEach(textFields ?? [], id: \.self) { field in
      let text = Binding(get: { field.text ?? "" }, set: field.userTyped)
      if field.isSecureTextEntry {
        SecureField(field.placeholder ?? "", text: text)
      } else {
        TextField(field.placeholder ?? "", text: text)
      }
    }
    ForEach(actions, id: \.self) { action in
      Button(action.title ?? "", role: [.cancel: .cancel, .destructive: .destructive][action.style]) {
        self.dismiss(animated: true) { action.handler?(action) }
      }
      .disabled(!action.isEnabled)
      .keyboardShortcut(action === self.preferredAction ? .defaultAction : nil)
    }
  }
}
