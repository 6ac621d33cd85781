internal import Lamina
import LaminaRuntime

public enum PresentationDetent: Hashable, Sendable {
  case medium, large
  case fraction(CGFloat)
  case height(CGFloat)

  /// Above the safe area's bottom.
  func height(within room: Double) -> Double {
    let height: Double =
      switch self {
      case .medium: room * Theme.current.sheet.mediumFraction
      case .large: room
      case .fraction(let fraction): room * fraction
      case .height(let height): height
      }
    return height.clamped(0, max(room, 0))
  }
}

public enum PresentationAdaptation: Sendable { case automatic, none, popover, sheet, fullScreenCover }
public enum PresentationContentInteraction: Sendable { case automatic, resizes, scrolls }

public struct PresentationBackgroundInteraction: Sendable {
  /// The highest detent at which what lies behind can be used, and so is not dimmed.
  fileprivate let limit: PresentationDetent?

  public static let automatic = Self(limit: nil)
  public static let disabled = Self(limit: nil)
  public static let enabled = Self(limit: .large)

  public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(limit: detent) }
}

/// How a sheet's content wants it to look.
struct SheetLook {
  fileprivate var detents: Set<PresentationDetent> = []
  fileprivate(set) var selection: Binding<PresentationDetent>?
  fileprivate var selected: PresentationDetent?
  var draggedTo: PresentationDetent?
  fileprivate(set) var isDismissible = true
  /// Whether a swipe up on a scroll view first takes it to a higher detent.
  fileprivate(set) var growsBeforeScrolling = true
  fileprivate var handle = Visibility.automatic
  fileprivate var undimmedUpTo: PresentationDetent?
  var cornerRadius: CGFloat?
  var background: AnyView?
  var adaptation = PresentationAdaptation.automatic

  init(taking preferences: inout Preferences) {
    for wish in preferences.take(SheetWish.self) { wish.apply(&self) }
  }

  /// A sheet opens at its lowest.
  var detent: PresentationDetent { selected ?? allDetents.first { $0 == draggedTo } ?? allDetents[0] }
  /// From the lowest up.
  var allDetents: [PresentationDetent] { detents.isEmpty ? [.large] : detents.sorted(by: Self.isLower) }
  var showsHandle: Bool { handle == .automatic ? detents.count > 1 : handle == .visible }
  var dims: Bool { undimmedUpTo.map { Self.isLower($0, detent) } ?? true }

  private static func isLower(_ first: PresentationDetent, _ second: PresentationDetent) -> Bool {
    let room = Device.current.screen.size.height
    return first.height(within: room) < second.height(within: room)
  }
}

/// It travels up to the sheet as a report.
struct SheetWish {
  let apply: (inout SheetLook) -> Void
}

nonisolated extension View {
  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  {
    askingSheet {
      $0.detents = detents
      $0.selection = selection
      $0.selected = selection?.wrappedValue
    }
  }

  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    askingSheet { if isDisabled { $0.isDismissible = false } }
  }

  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    askingSheet { $0.handle = visibility }
  }
  public func presentationCornerRadius(_ radius: CGFloat?) -> some View { askingSheet { $0.cornerRadius = radius } }

  public func presentationBackground(_ style: some ShapeStyle) -> some View {
    presentationBackground { Rectangle().fill(style) }
  }

  public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View
  {
    let background = AnyView(Color.clear.overlay(alignment: alignment, content: content))
    return askingSheet { $0.background = background }
  }

  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
    askingSheet { $0.undimmedUpTo = interaction.limit }
  }

  public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View {
    askingSheet { $0.growsBeforeScrolling = behavior != .scrolls }
  }

  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    askingSheet { $0.adaptation = adaptation }
  }

  private func askingSheet(kind: String = #function, _ change: @escaping (inout SheetLook) -> Void) -> Modified<Self> {
    reporting(kind: kind) { _ in SheetWish(apply: change) }
  }
}
