import LaminaCodecs
import LaminaLayers
import LaminaRaster
import LaminaSupport
import Synchronization

/// How scenes, SVG files and what they refer to are read.
public struct ReadOptions: Sendable {
  /// Bounds on what a file may ask for.
  public var limits = Limits()
  /// Changes to a scene, as `LAYER.PROPERTY` and a value, like the command's `--set`.
  public var settings: [String: String] = [:]
  /// Whether an SVG may read files outside its own folder. It never reaches the network.
  public var allowsOutsideFiles = false
  /// Is told once of each kind of thing that is not drawn. By default it prints to standard error.
  public var onWarning: @Sendable (String) -> Void = Warnings.print
  /// Is told of each file and folder before it is read.
  package var onRead: @Sendable (String) -> Void = { _ in }

  /// The default options.
  public init() {}
}

/// Reads the files that a document refers to, each once.
final class Assets: Sendable {
  let options: ReadOptions
  let warnings: Warnings
  private let loaded = Mutex<[String: any Sendable]>([:])
  private let pixels = Atomic<Int>(0)

  init(options: ReadOptions) { (self.options, warnings) = (options, Warnings(options.onWarning)) }

  var limits: Limits { options.limits }

  func cached<Value: Sendable>(_ key: String, _ make: () throws -> Value) rethrows -> Value {
    let key = "\(Value.self) \(key)"
    if let value = loaded.withLock({ $0[key] }) as? Value { return value }
    let value = try make()
    loaded.withLock { $0[key] = value }
    return value
  }

  func load<Value: Sendable>(_ path: String, _ decode: ([UInt8]) throws -> Value) throws -> Value {
    try cached(path) {
      options.onRead(path)
      let bytes = try Files.readReferenced(path, limits: limits)
      return try naming(path) { try decode(bytes) }
    }
  }

  func image(_ path: String) throws -> Image { try load(path, image(data:)) }

  /// The pixels limit holds for all of a document's images together, with room for a sky of six.
  func image(data: [UInt8]) throws -> Image {
    let image = try Image(data: data, limits: limits)
    if APNGReader.isAnimated(data) { warnings.add("an animated PNG is drawn as a still") }
    let total = pixels.add(image.width * image.height, ordering: .relaxed).newValue
    try limits.check(Double(total) / 1.25, against: .pixels, "the document's images together")
    return image
  }
}
