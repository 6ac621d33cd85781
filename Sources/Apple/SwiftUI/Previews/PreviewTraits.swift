import LaminaRuntime

public enum PreviewLayout: Equatable, Sendable {
  case device, sizeThatFits
  case fixed(width: CGFloat, height: CGFloat)
}

public enum InterfaceOrientation: Sendable { case portrait, portraitUpsideDown, landscapeLeft, landscapeRight }

public struct PreviewTrait: @unchecked Sendable {
  let apply: (AnyView) -> AnyView

  private init(_ apply: @escaping (AnyView) -> some View) { self.apply = { AnyView(apply($0)) } }

  public static let defaultLayout = Self { $0.previewLayout(.device) }
  public static let sizeThatFitsLayout = Self { $0.previewLayout(.sizeThatFits) }
  public static let portrait = Self { $0.previewInterfaceOrientation(.portrait) }
  public static let portraitUpsideDown = Self { $0.previewInterfaceOrientation(.portraitUpsideDown) }
  public static let landscapeLeft = Self { $0.previewInterfaceOrientation(.landscapeLeft) }
  public static let landscapeRight = Self { $0.previewInterfaceOrientation(.landscapeRight) }

  public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
    Self { $0.previewLayout(.fixed(width: width, height: height)) }
  }

  public static func modifier(_ modifier: some PreviewModifier) -> Self {
    Self { ModifiedPreview(modifier: modifier, content: PreviewModifierContent(content: $0)) }
  }
}

public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral: String) { rawValue = stringLiteral }
}

enum PreviewNameKey: LayoutValueKey {
  static var defaultValue: String? { nil }
}

nonisolated extension View {
  public func previewDisplayName(_ name: String?) -> some View {
    withTraits { $0[PreviewNameKey.self] = $0[PreviewNameKey.self] ?? name }
  }

  public func previewLayout(_ layout: PreviewLayout) -> some View { wishing { $0.layout = layout } }

  public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View {
    wishing { $0.isLandscape = orientation == .landscapeLeft || orientation == .landscapeRight }
  }

  public func previewDevice(_ device: PreviewDevice?) -> some View {
    lacking("named preview devices", instead: "the screen is set with --size", if: device != nil)
  }
}
