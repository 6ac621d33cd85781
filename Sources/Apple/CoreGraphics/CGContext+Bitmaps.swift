internal import Lamina
import LaminaRuntime

public enum CGImageAlphaInfo: UInt32, Sendable {
  case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst
}

public struct CGBitmapInfo: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let byteOrder32Little = Self(rawValue: 2 << 12)
  public static let byteOrder32Big = Self(rawValue: 4 << 12)
}

public enum CGInterpolationQuality: Sendable { case `default`, none, low, medium, high }

extension CGContext {
  /// Its y axis points up. It records what is drawn, and has no bytes.
  public convenience init?(
    data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
    space: CGColorSpace,
    bitmapInfo: UInt32
  ) {
    guard width > 0, height > 0 else { return nil }
    if data != nil { unsupported("the bytes of a bitmap context", instead: "they are neither read nor written") }
    self.init(Sketch(size: Size(width: Double(width), height: Double(height))))
    let alpha = CGImageAlphaInfo(rawValue: bitmapInfo & 0x1F)
    isOpaque = [.some(.none), .noneSkipLast, .noneSkipFirst].contains(alpha)
    if isOpaque { fill(CGRect(state.sketch.bounds)) }
    if space.model == .monochrome { state.sketch.addFilter { $0.recolored(by: .saturation(0)) } }
    translateBy(x: 0, y: CGFloat(height))
    scaleBy(x: 1, y: -1)
  }

  public var width: Int { makeImage()?.width ?? 0 }
  public var height: Int { makeImage()?.height ?? 0 }

  public func makeImage() -> CGImage? {
    CGImage(Artwork(state.sketch.recorded, size: state.sketch.bounds.size, isOpaque: isOpaque))
  }

  /// Later drawing shows as far as the image has alpha or, if it has none, as far as it is white.
  public func clip(to rect: CGRect, mask: CGImage) {
    let group = CGContext(state.sketch.newGroup())
    if mask.artwork.isOpaque { group.state.sketch.addFilter { $0.recolored(by: .luminanceToAlpha) } }
    group.draw(mask, in: rect)
    state.sketch.clip(to: group.state.sketch, opacity: 1, isInverse: false)
  }
}
