/// Bounds on what an input may ask for. Past one, Lamina throws before it takes the memory or the time.
public struct Limits: Sendable, Equatable {
  /// Pixels in an image that is read or held in memory, and in all the offscreen bitmaps of a frame together.
  public var pixels: Int = 100_000_000
  /// Pixels in a picture that is written to a file band by band.
  public var outputPixels: Int = 1_100_000_000
  /// Bytes in an input file, after any decompression.
  public var fileBytes: Int = 64 << 20
  /// Levels of layers, elements or JSON values inside one another.
  public var nesting: Int = 256
  /// Layers in a frame or elements in a file, counting each copy that a `use` or a mirror makes.
  public var layers: Int = 500_000
  /// Straight edges in a frame once its curves and strokes are flattened. One path may have a quarter of them.
  public var edges: Int = 24_000_000
  /// Dashes in a frame.
  public var dashes: Int = 1_000_000
  /// Frames in an animation.
  public var frames: Int = 100_000
  /// Triangles in a frame, counting each copy of a mesh and the sides of solids.
  public var triangles: Int = 16_000_000
  /// Characters of text in a frame or in an SVG file.
  public var characters: Int = 1_000_000
  /// Pixels that a frame paints, each as often as it is painted over. One of a plain colour counts once, and those of
  /// other paints and of effects by how much longer they take.
  public var painted: Int = 50_000_000_000
  /// Steps of the work that no other limit counts, such as matching style rules and crossing outlines. A step takes a
  /// few nanoseconds or a few bytes.
  public var work: Int = 500_000_000

  /// The default limits.
  public init() {}
}

/// One of the `Limits`, by its name on the command line.
package enum Limit: String, CaseIterable, Sendable {
  case pixels
  case outputPixels = "output-pixels"
  case fileBytes = "file-bytes"
  case nesting, layers, edges, dashes, frames, triangles, characters, painted, work
}

extension Limits {
  package subscript(limit: Limit) -> Int {
    get { self[keyPath: Self.keyPath(of: limit)] }
    set { self[keyPath: Self.keyPath(of: limit)] = newValue }
  }

  private static func keyPath(of limit: Limit) -> WritableKeyPath<Limits, Int> {
    switch limit {
    case .pixels: \.pixels
    case .outputPixels: \.outputPixels
    case .fileBytes: \.fileBytes
    case .nesting: \.nesting
    case .layers: \.layers
    case .edges: \.edges
    case .dashes: \.dashes
    case .frames: \.frames
    case .triangles: \.triangles
    case .characters: \.characters
    case .painted: \.painted
    case .work: \.work
    }
  }

  /// The refusal of `what` for passing `limit`.
  package func refusal(_ limit: Limit, _ what: String) -> LaminaError {
    LaminaError(
      "\(what): over the \(limit.rawValue) limit of \(self[limit]); raise it with \(Control.limit(limit))", kind: .limit
    )
  }

  package func check(_ amount: Double, against limit: Limit, _ what: @autoclosure () -> String) throws {
    // No limit may be raised so far that byte counts overflow.
    guard amount <= min(Double(self[limit]), 0x1p40) else { throw refusal(limit, what()) }
  }
}
