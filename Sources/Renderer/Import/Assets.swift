import LaminaCodecs
import LaminaRaster
import LaminaSupport
import LaminaText

/// Reads the files that a document refers to, each once.
final class Assets {
  let options: ReadOptions
  let warnings: Warnings
  let budget: Budget
  let shaper: OnceShaper
  private var loaded: [String: Any] = [:]
  /// The images that still have all their pixels, and may let go of them.
  private var whole: [ImageStore] = []
  private var heldPixels = 0
  private var bytesRead = 0

  /// Past so many pixels in all, a document is taken for a collage, which shows its photos small.
  private static let mostWholePixels = 20_000_000
  /// Roughly, with its texture and mipmaps; and how much larger a file is once it is read.
  private static let bytesPerPixel = 9
  private static let growthOfFiles = 4

  init(options: ReadOptions) {
    self.options = options
    warnings = Warnings(options.onWarning)
    budget = Budget(options.limits)
    shaper = OnceShaper(warnings: warnings, budget: budget)
  }

  var limits: Limits { options.limits }

  func cached<Value>(_ key: String, _ make: () throws -> Value) rethrows -> Value {
    let key = "\(Value.self) \(key)"
    if let known = loaded[key], let value = known as? Value { return value }
    let value = try make()
    loaded[key] = value
    return value
  }

  /// Like `cached`, for what is the same in every document of a batch.
  func shared<Value: Sendable>(_ key: String, _ make: () throws -> Value) rethrows -> Value {
    try cached(key) {
      let key = "\(Value.self) \(key)"
      if let known = options.shelf?.value(for: key), let value = known as? Value { return value }
      let before = (pixels: heldPixels, bytes: bytesRead, warnings: warnings.count)
      let value = try make()
      // What gives a warning is read again, so that each document hears of it.
      if warnings.count == before.warnings {
        let weight =
          Self.bytesPerPixel * max(heldPixels - before.pixels, 0) + Self.growthOfFiles * (bytesRead - before.bytes)
        options.shelf?.offer(value, for: key, weight: weight)
      }
      return value
    }
  }

  func load<Value: Sendable>(_ path: String, variant: String = "", _ decode: ([UInt8]) throws -> Value) throws -> Value
  {
    try shared(variant + path) {
      try Job.current.check()
      options.onRead(path)
      let bytes = try Files.readReferenced(path, limits: limits)
      bytesRead += bytes.count
      return try naming(path) { try decode(bytes) }
    }
  }

  func image(_ path: String) throws -> ImageStore {
    guard options.decodesPictures else {
      Inputs.add(path)
      return ImageStore(try Image(width: 1, height: 1, rgba: [0, 0, 0, 0]))
    }
    return try load(path) { try image(data: $0) }
  }

  /// A model's opaque material shows the colours that a picture has under its transparent parts.
  func image(data: [UInt8], dropsAlpha: Bool = false, heedsProfile: Bool = true) throws -> ImageStore {
    @Sendable func finished(_ image: Image) throws -> Image {
      guard dropsAlpha, image.hasAlpha else { return image }
      return try Image(width: image.width, height: image.height) { Image.Pixel(word: image[$0, $1].word | 0xFF00_0000) }
    }
    let store = ImageStore(try finished(decode(data, heedsProfile: heedsProfile))) { [limits] in
      try finished(Image(data: data, limits: limits, heedsProfile: heedsProfile))
    }
    whole.append(store)
    heldPixels += store.width * store.height
    // One photo is never a collage, however large.
    if heldPixels > Self.mostWholePixels,
      heldPixels - (whole.map { $0.width * $0.height }.max() ?? 0) > Self.mostWholePixels / 4
    {
      for image in whole { heldPixels -= try image.width * image.height - image.shrink() }
      whole = []
    }
    try checkHeldPixels()
    return store
  }

  /// An image that is wanted whole, as a sky's faces are.
  func pixels(_ path: String) throws -> Image { try load(path, pixels(data:)) }

  func pixels(data: [UInt8]) throws -> Image {
    let image = try decode(data)
    heldPixels += image.width * image.height
    try checkHeldPixels()
    return image
  }

  private func decode(_ data: [UInt8], heedsProfile: Bool = true) throws -> Image {
    let image = try Image(data: data, limits: limits, heedsProfile: heedsProfile)
    if APNGReader.isAnimated(data) { warnings.add("an animated PNG is drawn as a still") }
    if WebPFile.isAnimated(data) { warnings.add("an animated WebP is drawn as a still") }
    if heedsProfile, PNGDecoder.claimsLinearLight(data) { warnings.add("a PNG's gAMA of 1 is not applied") }
    // Decoding takes time even if the pixels are let go.
    try budget.spend(image.width * image.height / 4, of: .work, on: "the document's images together")
    return image
  }

  /// The pixels limit holds for all of a document's images together, with room for a sky of six.
  private func checkHeldPixels() throws {
    try limits.check(Double(heldPixels) / 1.25, against: .pixels, "the document's images together")
  }
}
