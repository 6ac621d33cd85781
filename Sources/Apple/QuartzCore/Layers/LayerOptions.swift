internal import Lamina
import LaminaRuntime

public enum CALayerCornerCurve: Sendable { case circular, continuous }
public enum CALayerContentsFilter: Sendable { case nearest, linear, trilinear }

public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let layerMinXMinYCorner = Self(rawValue: 1 << 0)
  public static let layerMaxXMinYCorner = Self(rawValue: 1 << 1)
  public static let layerMinXMaxYCorner = Self(rawValue: 1 << 2)
  public static let layerMaxXMaxYCorner = Self(rawValue: 1 << 3)

  static let clockwiseFromTopLeft: [Self] = [
    .layerMinXMinYCorner, .layerMaxXMinYCorner, .layerMaxXMaxYCorner, .layerMinXMaxYCorner,
  ]
}

public enum CALayerContentsGravity: Sendable {
  case resize, resizeAspect, resizeAspectFill
  case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

  /// Where contents of a size lie in some bounds.
  package func place(_ size: CGSize, in bounds: CGSize) -> CGRect { CGRect(place(Size(size), in: Size(bounds))) }

  func place(_ size: Size, in bounds: Size) -> Rect {
    func aligned(_ point: UnitPoint) -> Rect {
      Rect(origin: point.point(in: bounds) - point.point(in: size), size: size)
    }

    // These names take y to point up, so on iOS `top` is the bottom of the screen.
    return switch self {
    case .resize: Rect(size: bounds)
    case .resizeAspect: ContentFit.contain.place(size, in: bounds)
    case .resizeAspectFill: ContentFit.cover.place(size, in: bounds)
    case .center: aligned(.center)
    case .top: aligned(.bottom)
    case .bottom: aligned(.top)
    case .left: aligned(.leading)
    case .right: aligned(.trailing)
    case .topLeft: aligned(.bottomLeading)
    case .topRight: aligned(.bottomTrailing)
    case .bottomLeft: aligned(.topLeading)
    case .bottomRight: aligned(.topTrailing)
    }
  }
}
