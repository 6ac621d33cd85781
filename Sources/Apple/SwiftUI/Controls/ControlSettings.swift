internal import LaminaLayout
import LaminaRuntime

/// What controls are told by the views around them.
struct ControlSettings {
  /// What a control stands in, which changes its look.
  enum Place { case open, list, bar }

  /// Styles from the outermost in. While one draws a control, those before it are in force.
  typealias Styles<Configuration> = [(Configuration, Context) -> AnyView]

  var place = Place.open
  var hidesLabels = false
  var buttonShape = ButtonBorderShape.automatic
  var buttons: Styles<PrimitiveButtonStyleConfiguration> = []
  var toggles: Styles<ToggleStyleConfiguration> = []
  var labels: Styles<LabelStyleConfiguration> = []
  var progressViews: Styles<ProgressViewStyleConfiguration> = []
  var gauges: Styles<GaugeStyleConfiguration> = []
  var groupBoxes: Styles<GroupBoxStyleConfiguration> = []
  var textFields: Styles<TextField<AnyView>> = []
  var picker = _PickerLook.automatic
  var list = _ListLook.insetGrouped
  var tabs = _TabLook.bar
  var sectionSpacing: CGFloat?
  var rowSpacing: CGFloat = 0
  var hasProminentHeaders = false
  var hidesScrollBackground = false
  var clipsScrolling = true
  var scrollAnchor = UnitPoint.topLeading
  var scrollMargins = EdgeInsets()
  /// How far beyond its frame a scroll view's content shows.
  var scrollOutset = EdgeInsets()
}

public enum ControlSize: CaseIterable, Sendable { case mini, small, regular, large, extraLarge }

/// A view that is put together from others in each pass.
func composed(@ViewBuilder _ content: @escaping (Context) -> some View) -> Modified {
  Modified { $0.elements(ofNew: content($0)) }
}

extension Context {
  var controls: ControlSettings { environment.controls }

  /// A program's view within a composed one. Its bodies run only when they would have without that.
  func given(_ view: some View) -> AnyView { AnyView(view.inContext { [revision] in $0.revision = revision }) }

  /// A control in the innermost of its styles, or else in its usual one.
  func styled<Configuration>(
    _ configuration: Configuration, by styles: WritableKeyPath<ControlSettings, ControlSettings.Styles<Configuration>>,
    usually usual: @MainActor (Configuration) -> some View
  ) -> AnyView {
    guard let style = controls[keyPath: styles].last else { return AnyView(onMainActor(configuration, usual)) }
    return AnyView(composed { style(configuration, $0) }.inEnvironment { $0.controls[keyPath: styles].removeLast() })
  }
}

nonisolated extension View {
  func adding<Style, Configuration>(
    _ style: Style, to styles: WritableKeyPath<ControlSettings, ControlSettings.Styles<Configuration>>,
    _ make: @escaping @MainActor (Style, Configuration) -> some View
  ) -> Modified {
    inEnvironment {
      $0.controls[keyPath: styles].append { configuration, outer in
        var context = outer
        return AnyView(onMainActor((context.prepared(style), configuration)) { make($0.0, $0.1) })
      }
    }
  }

  public func labelsHidden() -> some View { environment(\.controls.hidesLabels, true) }
  public func labelsVisibility(_ visibility: Visibility) -> some View {
    environment(\.controls.hidesLabels, visibility == .hidden)
  }
  public func controlSize(_ size: ControlSize) -> some View { environment(\.controlSize, size) }
}

/// A label at the leading edge and a control at the trailing one.
func labelled(_ label: some View, @ViewBuilder control: () -> some View) -> Modified {
  composed { [control = control()] context in
    if context.controls.hidesLabels {
      control
    } else {
      HStack {
        HStack { label }
        Spacer(minLength: 8)
        control
      }
    }
  }
}
