import LaminaCodecs
import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// A scene, an SVG, a model or an image, as layers.
package struct Document: Sendable {
  package var size: Size
  package var background = Color.clear
  package var duration: Double = 0
  package var framesPerSecond: Double = 30
  package var antialias = Antialiasing.area
  package var dither = false
  package var layer: @Sendable (_ time: Double) throws -> Layer

  /// Tells the kind of file by its content. Other files are looked for in `folder`.
  package init(data: [UInt8], folder: String?, name: String, options: ReadOptions) throws {
    self = try naming(name) {
      try options.reading { try Self.read(data, folder: folder, name: name, assets: $0) }
    }
  }

  static func isScene(_ data: [UInt8], name: String) -> Bool {
    ImageFormat(of: data) == nil && !SVG.isSVG(data) && ModelFormat(of: data, name: name) == nil
  }

  static func notAScene(for control: Control) -> LaminaError {
    LaminaError("\(control) changes the layers of a scene file, and this is not one")
  }

  private static func read(_ data: [UInt8], folder: String?, name: String, assets: Assets) throws -> Document {
    guard !isScene(data, name: name) else {
      return try FileFormat.explaining(data, as: "a scene, an SVG, a model or an image") {
        try SceneReader.read(data, folder: folder ?? ".", name: name, assets: assets)
      }
    }
    guard assets.options.settings.isEmpty else { throw notAScene(for: .settings) }
    guard assets.options.values == nil else { throw notAScene(for: .values) }
    let isImage = ImageFormat(of: data) != nil
    if !isImage, !SVG.isSVG(data), let model = ModelFormat(of: data, name: name) {
      return try Document(showing: assets.mesh(data, as: model, folder: folder), standsOnZ: model == .stl)
    }
    if isImage {
      let image = try assets.image(data: data)
      return Document(size: image.size) { _ in
        Layer(content: Layer.Content(.image(image, fit: .stretch, filter: .best)))
      }
    }
    let svg = try SVG(data: data, folder: folder, assets: assets)
    return Document(size: svg.size) { _ in svg.root }
  }

  package init(size: Size, layer: @escaping @Sendable (Double) throws -> Layer) {
    self.size = size
    self.layer = layer
  }
}
