import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport
import Synchronization

/// An image's pixels and the textures that were made of them. If it can decode its file again, it may let go of the
/// pixels and keep only its small mipmaps, which are all that a photo in a collage ever needs.
package final class ImageStore: Equatable, Sendable {
  struct Part: Equatable {
    var x, y, width, height: Int
    var wrap: WrapMode
  }

  private struct State {
    var pixels: PixelBuffer?
    var textures: [(part: Part, texture: Texture)] = []
  }

  package let width, height: Int
  package let hasAlpha: Bool
  private let decode: (@Sendable () throws -> Image)?
  private let state: Mutex<State>

  /// The mipmaps of up to so many pixels are kept when the image's own are let go.
  private static let largestKeptLevel = 1_000_000
  /// An animated source rectangle would otherwise keep every frame's texture.
  private static let mostTextures = 8

  package init(_ image: Image, decode: (@Sendable () throws -> Image)? = nil) {
    width = image.width
    height = image.height
    hasAlpha = image.hasAlpha
    self.decode = decode
    state = Mutex(State(pixels: image.buffer))
  }

  package static func == (a: ImageStore, b: ImageStore) -> Bool { a === b }

  package var size: Size { Size(width: Double(width), height: Double(height)) }

  /// Lets go of the pixels if they are many and can be had again. Returns how many it still holds.
  package func shrink() throws -> Int {
    var level = 0
    while (width >> level) * (height >> level) > Self.largestKeptLevel { level += 1 }
    guard level > 0, decode != nil else { return width * height }
    let whole = Part(x: 0, y: 0, width: width, height: height, wrap: .clamp)
    try state.withLock { state in
      guard let pixels = state.pixels else { return }
      state = State(textures: [(whole, try texture(whole, of: pixels, fromLevel: level))])
    }
    return (width >> level) * (height >> level)
  }

  /// A texture that has at least the mipmaps from `level` on.
  func texture(_ part: Part, fromLevel level: Int, budget: Budget) throws -> Texture {
    try state.withLock { state in
      if let known = state.textures.first(where: { $0.part == part && $0.texture.firstLevel <= level }) {
        return known.texture
      }
      let made: Texture
      if let pixels = state.pixels {
        made = try texture(part, of: pixels, fromLevel: 0)
      } else {
        try budget.spend((part.width >> level) * (part.height >> level), of: .pixels, on: "the frame's images together")
        guard let image = try decode?() else { preconditionFailure("only pixels that can be had again are let go") }
        made = try texture(part, of: image.buffer, fromLevel: level)
      }
      state.textures = state.textures.filter { $0.part != part }.suffix(Self.mostTextures - 1) + [(part, made)]
      return made
    }
  }

  private func texture(_ part: Part, of pixels: PixelBuffer, fromLevel level: Int) throws -> Texture {
    try withExtendedLifetime(pixels) {
      let rows = pixels.rows.part(x: part.x, y: part.y, width: part.width, height: part.height)
      return try Texture(straight: rows, isKnownOpaque: !hasAlpha, fromLevel: level, wrap: (part.wrap, part.wrap))
    }
  }
}

extension Image {
  /// The same for every copy of the image, so that its mipmaps are made once.
  package var store: ImageStore { attachment { ImageStore(self) } }
}
