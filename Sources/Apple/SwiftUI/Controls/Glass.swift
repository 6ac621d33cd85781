internal import Lamina
import LaminaRuntime

public struct Glass: Equatable, Sendable {
  private enum Kind { case regular, clear, identity, bar, tabBar }

  private let kind: Kind
  fileprivate private(set) var color: Color?
  fileprivate private(set) var isInteractive = false

  public static let regular = Glass(kind: .regular)
  public static let clear = Glass(kind: .clear)
  public static let identity = Glass(kind: .identity)
  static let bar = Glass(kind: .bar)
  static let tabBar = Glass(kind: .tabBar)

  public func tint(_ color: Color?) -> Glass { Glass(kind: kind, color: color, isInteractive: isInteractive) }

  public func interactive(_ isEnabled: Bool = true) -> Glass {
    Glass(kind: kind, color: color, isInteractive: isEnabled)
  }

  fileprivate var material: Material? {
    switch kind {
    case .regular: Material(\.glass.regular)
    case .clear: Material(\.glass.clear)
    case .bar: Material(\.glass.bar)
    case .tabBar: Material(\.glass.tabBar)
    case .identity: nil
    }
  }
}

nonisolated extension View {
  func onGlass(_ glass: Glass = .bar, in shape: some Shape = Capsule()) -> some View {
    background {
      if let material = glass.material { Pane(shape: shape, material: material, tint: glass.color) }
    }
  }

  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
    let shows = glass.material != nil
    return onGlass(glass, in: shape)
      .lacking("the refraction of glass", instead: "it is frosted", if: shows)
      .changingOutput { output, frame, _ in
        guard shows, glass.isInteractive else { return }
        output.regions = output.regions.carried(in: frame) { region in
          // It only hears of the finger, and so takes the touch from nothing.
          region.actions.listener = { _ in
            unsupported("glass that reacts to a finger", instead: "it stays as it is")
            return []
          }
        }
      }
  }
}

/// A piece of a material that floats above the screen.
nonisolated struct Pane<Outline: Shape>: View {
  let shape: Outline
  let material: Material
  var tint: Color?
  var shadow = (color: Theme.current.glass.shadow, radius: Theme.current.glass.shadowRadius)

  var body: some View {
    let theme = Theme.current
    shape.fill(material)
    shape.fill(tint ?? .clear)
    if theme.hasGlass { shape.stroke(Color(theme.glass.rim), lineWidth: 2).clipShape(shape) }
    shape
      .fill(Color(shadow.color))
      .blur(radius: shadow.radius)
      .offset(y: theme.glass.shadowOffset)
      // It would show through.
      .changingPieces { pieces, frame, context in
        var around = CorePath(frame.insetBy(dx: -4 * shadow.radius, dy: -4 * shadow.radius))
        around.addPath(shape.outline(of: frame, context: context).offsetBy(dx: frame.minX, dy: frame.minY))
        return pieces.clipped(to: around, rule: .evenOdd)
      }
  }
}

nonisolated public struct GlassEffectContainer<Content: View>: View {
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { content.lacking("the merging of glass shapes", instead: "each is drawn by itself") }
}
