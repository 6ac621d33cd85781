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

  private static func read(_ data: [UInt8], folder: String?, name: String, assets: Assets) throws -> Document {
    let isImage = ImageFormat(of: data) != nil
    var model: ModelFormat?
    if !isImage, !SVG.isSVG(data) {
      model = ModelFormat(of: data, name: name)
      guard model != nil else {
        return try FileFormat.explaining(data, as: "a scene, an SVG, a model or an image") {
          try SceneReader.read(data, folder: folder ?? ".", name: name, assets: assets)
        }
      }
    }
    guard assets.options.settings.isEmpty else {
      throw LaminaError("\(Control.settings) changes the layers of a scene file, and this is not one")
    }
    if let model {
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
