internal import Lamina
import LaminaRuntime

public struct UIBackgroundConfiguration {
  public var backgroundColor: UIColor?
  public var cornerRadius: CGFloat = 0
  public var backgroundInsets = NSDirectionalEdgeInsets.zero
  public var strokeColor: UIColor?
  public var strokeWidth: CGFloat = 0

  public static func clear() -> Self { Self() }
  public static func listPlainCell() -> Self { Self(backgroundColor: .systemBackground) }
  public static func listGroupedCell() -> Self { Self(backgroundColor: .secondarySystemGroupedBackground) }
  public static func listCell() -> Self { listGroupedCell() }
  public static func listPlainHeaderFooter() -> Self { clear() }
  public static func listGroupedHeaderFooter() -> Self { clear() }

  @MainActor func layer(in view: UIView) -> Layer {
    let frame = view.bounds.inset(by: backgroundInsets.resolved(isRightToLeft: view.isRightToLeft))
    func outline(inset: CGFloat) -> CorePath {
      let rect = frame.insetBy(dx: inset, dy: inset)
      guard !rect.isEmpty else { return CorePath() }
      let radius: Double = max(min(cornerRadius - inset, rect.width / 2, rect.height / 2), 0)
      return CorePath(roundedRect: Rect(rect), radiiFromTopLeft: Array(repeating: radius, count: 4), style: .continuous)
    }
    var rim = outline(inset: 0)
    rim.addPath(outline(inset: strokeWidth))
    let parts = [(outline(inset: 0), backgroundColor), (rim, strokeWidth > 0 ? strokeColor ?? .tintColor : nil)]
    return Layer(
      sublayers: parts.compactMap { path, color in
        color.map { Layer(content: .path(path, fill: .color(view.resolved($0).core), fillRule: .evenOdd)) }
      })
  }
}
