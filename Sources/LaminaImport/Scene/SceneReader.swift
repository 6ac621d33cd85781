import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import Synchronization

/// Reads a scene's layers at a time. A frame of an animation is the same reading with the animated values put in.
final class SceneReader: Sendable {
  let assets: Assets
  let duration: Double?
  private let folder: String
  /// What does not change with time, by the offset of its JSON.
  private let stillLayers = Mutex<[Int: Layer]>([:])
  let animations = Mutex<[Int: [Track]]>([:])

  static func read(_ data: [UInt8], folder: String, name: String, assets: Assets) throws -> Document {
    let bytes = TextEncoding.utf8(from: data)
    guard let first = bytes.first(where: { !$0.isSpace }) else { throw LaminaError("the file is empty") }
    guard "{/[".utf8.contains(first) else { throw LaminaError("this is not a scene (JSON), an SVG, a PNG or a JPEG") }
    var source = SceneSource(bytes: bytes, settings: assets.options.settings)
    try source.load(limits: assets.limits)
    return try source.explaining { [source] in
      let root = source.root
      if let version = root["version"], try version.number() != 1 {
        let cause = "this is version \(try version.number().text) of the scene format, and this Lamina reads version 1"
        throw version.failure(LaminaError(cause, kind: .unsupportedFormat))
      }
      try root.check(as: SceneSchema.scene)
      let extents = try root.require("size").tuple("width", "height")
      let size = try Size(width: extents[0].positive(), height: extents[1].positive())
      let reader = SceneReader(assets: assets, duration: try root["duration"]?.length(), folder: folder)

      let start = try reader.rootLayer(root, size: size, at: Moment(time: 0, keepsStills: false))
      let tracks = reader.animations.withLock { Array($0.values.joined()) }
      var document = Document(size: size) { _ in start }
      if !tracks.isEmpty {
        document.layer = { time in
          try naming(name) {
            try source.explaining { try reader.rootLayer(root, size: size, at: Moment(time: time, keepsStills: true)) }
          }
        }
      }
      document.background = try root["background"]?.color() ?? .clear
      document.duration = reader.duration ?? max(tracks.map(\.end).max() ?? 0, 0)
      document.framesPerSecond = try root["fps"]?.positive() ?? 30
      return document
    }
  }

  private init(assets: Assets, duration: Double?, folder: String) {
    (self.assets, self.duration, self.folder) = (assets, duration, folder)
  }

  /// One pass over the scene.
  final class Moment {
    let time: Double
    let keepsStills: Bool
    var animatedLayers = 0, layers = 0

    init(time: Double, keepsStills: Bool) { (self.time, self.keepsStills) = (time, keepsStills) }
  }

  private func rootLayer(_ json: JSON, size: Size, at moment: Moment) throws -> Layer {
    Layer(sublayers: try json["layers"]?.list().map { try layer($0, in: size, at: moment) } ?? [])
  }

  private func layer(_ json: JSON, in parent: Size, at moment: Moment) throws -> Layer {
    if moment.keepsStills, let still = stillLayers.withLock({ $0[json.offset] }) { return still }
    moment.layers += 1
    try json.blaming {
      try assets.limits.check(Double(moment.layers), against: .layers, "the scene has too many layers")
    }
    let animatedBefore = moment.animatedLayers
    var current = json
    if let animate = json["animate"] {
      moment.animatedLayers += 1
      for track in try tracks(animate, of: json, in: parent) {
        try current.set(track.keys[...], to: track.value(at: moment.time))
      }
    }
    var layer = try ownProperties(current, in: parent)
    let size = layer.frame?.size ?? parent
    if let sublayers = current["layers"] {
      layer.sublayers = try sublayers.list().map { try self.layer($0, in: size, at: moment) }
    }
    if let mask = current["mask"] { layer.mask = try self.layer(mask, in: size, at: moment) }
    if moment.keepsStills, moment.animatedLayers == animatedBefore, json.offset >= 0, !current.isReachedByAnimation {
      stillLayers.withLock { $0[json.offset] = layer }
    }
    return layer
  }

  /// A layer without its sublayers and its mask.
  func ownProperties(_ json: JSON, in parent: Size) throws -> Layer {
    try json.check(as: SceneSchema.layer)
    var layer = Layer(frame: try json["frame"]?.rect(), content: try content(of: json))
    let size = layer.frame?.size ?? parent
    for (key, value) in json.members {
      if case .null = value.value { continue }
      switch key {
      case "path", "fill", "fillRule", "stroke": break
      case "name": _ = try value.string()
      case "anchor": layer.anchor = try UnitPoint(x: value.point().x, y: value.point().y)
      case "transform": layer.transform = try value.transform(size: size).matrix
      case "sublayerTransform": layer.sublayerTransform = try value.transform(size: size).matrix
      case "preserve3D": layer.preserves3D = try value.bool()
      case "doubleSided": layer.isDoubleSided = try value.bool()
      case "background": layer.background = try paint(value)
      case "cornerRadius": layer.cornerRadius = try value.length()
      case "cornerCurve": layer.cornerCurve = try value.choice()
      case "border": layer.border = try border(value)
      case "clip": layer.masksToBounds = try value.bool()
      case "opacity": layer.opacity = try value.fraction()
      case "hidden": layer.isHidden = try value.bool()
      case "blendMode": layer.blendMode = try value.choice()
      case "brightness": layer.brightness = try value.number(in: -1...1)
      case "blur": layer.blur = try value.length()
      case "shadow": layer.shadow = try shadow(value)
      case "rasterize": layer.rasterizationScale = try (try? value.bool()).map { $0 ? 1 : nil } ?? value.positive()
      case "extrude": layer.extrusion = try extrusion(value)
      case "mirror": layer.mirror = try value.fraction()
      default: break
      }
    }
    return layer
  }

  /// A file that the scene names. One given by `--set` is also looked for where the command was run.
  func file(_ json: JSON) throws -> String {
    let name = try json.string()
    guard !name.isEmpty, !name.contains("\0") else { throw json.mismatch("a file name") }
    let beside = Files.join(folder, name)
    return json.offset < 0 && Files.kind(of: beside) == nil && Files.kind(of: name) != nil
      ? Files.join(".", name) : beside
  }
}
