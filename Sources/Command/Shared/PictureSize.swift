import Lamina

/// How large a scene is drawn.
package struct PictureSize {
  package var scale = 1.0
  package var width, height: Int?

  /// One for each item of the options' lists. A list of one goes with every item of the other.
  static func all(in arguments: Arguments) throws -> [PictureSize] {
    guard !arguments.has("--scale") || !(arguments.has("--width") || arguments.has("--height")) else {
      throw LaminaError("--scale and --width or --height each set the size; give one or the other")
    }
    let scales = try arguments.items(of: "--scale").compactMap { try $0.number("--scale", .positive) }
    let widths = try arguments.items(of: "--width").compactMap { try $0.count("--width") }
    let heights = try arguments.items(of: "--height").compactMap { try $0.count("--height") }
    guard min(widths.count, heights.count) <= 1 || widths.count == heights.count else {
      throw LaminaError("--width has \(widths.count) values and --height \(heights.count); they go in pairs")
    }
    return (0..<max(scales.count, widths.count, heights.count, 1)).map { index in
      PictureSize(
        scale: scales.prefix(index + 1).last ?? 1, width: widths.prefix(index + 1).last,
        height: heights.prefix(index + 1).last)
    }
  }

  package func applied(to options: RenderOptions) -> RenderOptions {
    var options = options
    options.width = width
    options.height = height
    return options
  }
}
