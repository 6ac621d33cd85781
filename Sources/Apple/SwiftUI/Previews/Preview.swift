internal import Lamina

@MainActor @preconcurrency public protocol PreviewProvider {
  associatedtype Previews: View
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// What `#Preview` declares.
@MainActor public protocol _PreviewRegistry {
  static var file: String { get }
  static var line: Int { get }
  static var preview: _Preview { get }
}

@MainActor public struct _Preview {
  package let name: String?
  package let view: AnyView

  public init(_ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View) {
    self.init(name, traits, Modified { context in context.elements { AnyView(body()) } })
  }

  @_disfavoredOverload public init(
    _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIView
  ) {
    // A view that has a frame keeps it.
    let view = Represented({ body() }, size: { $0.bounds.isEmpty ? nil : $0.bounds.size }, stage: { ViewStage($0) })
    self.init(name, traits, view)
  }

  @_disfavoredOverload public init(
    _ name: String? = nil, traits: PreviewTrait..., body: @escaping @MainActor () -> UIViewController
  ) {
    let view = composed { context in
      Represented({ body() }) { controller in
        guard context.host.fits else { return nil }
        return controller.preferredContentSize == .zero ? controller.view.bounds.size : controller.preferredContentSize
      } stage: {
        ViewStage($0)
      }
    }
    self.init(name, traits, view)
  }

  private init(_ name: String?, _ traits: [PreviewTrait], _ view: some View) {
    self.name = name
    self.view = AnyView(view.wishing { wishes in for trait in traits { trait.apply(&wishes) } })
  }
}

public enum PreviewLayout: Equatable, Sendable {
  case device, sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

public enum InterfaceOrientation: Sendable { case portrait, portraitUpsideDown, landscapeLeft, landscapeRight }

public struct PreviewTrait: Sendable {
  fileprivate let apply: @Sendable (inout Host.Wishes) -> Void

  public static let defaultLayout = Self { $0.layout = nil }, sizeThatFitsLayout = Self { $0.layout = .sizeThatFits }
  public static let portrait = Self { $0.isLandscape = false }, landscapeLeft = Self { $0.isLandscape = true },
    landscapeRight = landscapeLeft

  public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
    Self { $0.layout = .fixed(width: width, height: height) }
  }
}

public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral: String) { rawValue = stringLiteral }
}

nonisolated extension View {
  public func previewDisplayName(_ name: String?) -> some View {
    withTraits { $0.previewName = $0.previewName ?? name }
  }
  public func previewLayout(_ layout: PreviewLayout) -> some View { wishing { $0.layout = layout } }

  public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View {
    wishing { $0.isLandscape = orientation == .landscapeLeft || orientation == .landscapeRight }
  }

  public func previewDevice(_ device: PreviewDevice?) -> some View {
    inContext {
      if let device { $0.device.warn("the preview asks for \(device.rawValue.quoted); the screen is set with --size") }
    }
  }

  /// A wish counts only if its view is drawn, and the outermost has the last word.
  func wishing(_ change: @escaping (inout Host.Wishes) -> Void) -> Modified {
    changingPieces { pieces, _, context in
      change(&context.host.newWishes)
      return pieces
    }
  }
}
