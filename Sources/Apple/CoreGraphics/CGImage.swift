internal import Lamina
import LaminaRuntime

public final class CGImage: Equatable, Sendable {
  package let artwork: Artwork

  package init(_ artwork: Artwork) { self.artwork = artwork }

  public var width: Int { Self.count(artwork.size.width) }
  public var height: Int { Self.count(artwork.size.height) }

  public static func == (a: CGImage, b: CGImage) -> Bool { a.artwork == b.artwork }

  public func cropping(to rect: CGRect) -> CGImage? {
    let part = rect.integral.intersection(CGRect(Rect(size: artwork.size)))
    guard !part.isEmpty else { return nil }
    let shifted = artwork.layer(in: Rect(origin: -Point(part.origin), size: artwork.size))
    return CGImage(Artwork(shifted, size: Size(part.size), isOpaque: artwork.isOpaque))
  }

  private static func count(_ pixels: Double) -> Int { pixels.rounded().integer(0, Int(Int32.max)) }
}
