import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import LaminaText

/// Reads a scene once, into layers and the tracks that change them.
final class SceneReader {
  let assets: Assets
  let duration: Double?
  /// For the text that stacks measure.
  let textCache = TextCache()
  let files: SceneFiles
  /// In seconds.
  var lastKeyframe = 0.0

  static func read(_ data: [UInt8], folder: String, name: String, assets: Assets) throws -> Document {
    var source = try SceneSource(scene: data, assets: assets)
    if let values = assets.options.values {
      try source.check(against: Row(values).columns)
      try source.fill(with: Row(values), limits: assets.limits)
    } else if let row = assets.options.row {
      try source.fill(with: row, limits: assets.limits)
    }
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

      let layers = try reader.sublayers(root["layers"], in: Timed(size), mayShare: true, parentIsStill: true)
      let layer = layers.map { Layer(sublayers: $0) }
      var document = Document(size: size) { [first = layer.first] _ in first }
      if !layer.isStill {
        document.layer = { time in try naming(name) { try source.explaining { try layer.value(at: time) } } }
      }
      document.background = try root["background"]?.color() ?? .clear
      document.duration = reader.duration ?? reader.lastKeyframe
      document.framesPerSecond = try root["fps"]?.positive() ?? 30
      document.antialias = try root["antialias"]?.choice() ?? .area
      document.dither = try root["dither"]?.bool() ?? false
      return document
    }
  }

  private init(assets: Assets, duration: Double?, folder: String) {
    self.assets = assets
    self.duration = duration
    files = SceneFiles(folder: folder, options: assets.options)
  }

  /// `place` is where a stack has put the layer, if one has.
  private func layer(_ written: JSON, in parent: Timed<Size>, at place: Timed<PlacedBox>? = nil) throws -> Timed<Layer>
  {
    try written.blaming { try assets.budget.spend(1, of: .layers, on: "the scene has too many layers") }
    let room = place?.map(\.frame.size) ?? parent
    let json = try withTracks(written, in: room)
    var (layer, size) = try ownProperties(json, in: room, isPlaced: place != nil)
    layer.set(place) { $0.frame = $1.frame }
    warnOfIdleKeys(in: json, isPlaced: place != nil)
    let layout = try json["stack"].map { _ in try place ?? layOut(json, in: size) }
    if let list = json["layers"] {
      // Sublayers that have a space or a camera in common cannot be put in a layer of their own.
      let mayShare = !layer.first.preserves3D && json["sublayerTransform"] == nil
      let sublayers = try sublayers(list, in: size, layout: layout, mayShare: mayShare, parentIsStill: layer.isStill)
      layer.set(sublayers) { $0.sublayers = $1 }
    }
    if let mask = json["mask"] { try layer.set(self.layer(mask, in: size)) { $0.mask = $1 } }
    try padPicture(of: &layer, json, size: size)
    return layer
  }

  /// Where something moves, each run of layers that do not becomes one shared layer, which frames have in common.
  private func sublayers(
    _ list: JSON?, in size: Timed<Size>, layout: Timed<PlacedBox>? = nil, mayShare: Bool, parentIsStill: Bool
  ) throws -> Timed<[Layer]> {
    let layers = try (list?.list() ?? []).enumerated().map { index, json in
      let place = layout?.first.children[index].flatMap { first in layout?.map { $0.children[index] ?? first } }
      return try layer(json, in: size, at: place)
    }
    guard mayShare, !parentIsStill || layers.contains(where: { !$0.isStill }) else { return Timed(all: layers) }
    var result: [Timed<Layer>] = []
    var rest = layers[...]
    while let next = rest.first {
      let run = rest.prefix(while: \.isStill).map(\.first)
      result.append(
        run.isEmpty ? next : Timed(Layer(content: Layer.Content(.still(SharedLayer(Layer(sublayers: run)))))))
      rest.removeFirst(max(run.count, 1))
    }
    return Timed(all: result)
  }

  /// A layer without its sublayers and its mask.
  func ownProperties(_ json: JSON, in parent: Timed<Size>, isPlaced: Bool = false) throws -> (
    layer: Timed<Layer>, size: Timed<Size>
  ) {
    try json.check(as: SceneSchema.layer)
    let frame = try json["frame"]?.timedRect()
    let size = frame?.map(\.size) ?? parent
    var layer = Timed(Layer())
    layer.set(frame) { $0.frame = $1 }
    try layer.set(content(of: json, isPlaced: isPlaced)) { $0.content = $1 }
    for (key, value) in json.members {
      if case .null = value.value { continue }
      switch key {
      case "path", "fill", "fillRule", "stroke": break
      case "name", "when", "each": _ = try value.string()
      case "anchor": try layer.set(value.timedPoint()) { $0.anchor = UnitPoint(x: $1.x, y: $1.y) }
      case "transform": try layer.set(value.timedTransform(size: size)) { $0.transform = $1 }
      case "sublayerTransform": try layer.set(value.timedTransform(size: size)) { $0.sublayerTransform = $1 }
      case "preserve3D": try layer.set(Timed(value.bool())) { $0.preserves3D = $1 }
      case "doubleSided": try layer.set(Timed(value.bool())) { $0.isDoubleSided = $1 }
      case "background": try layer.set(paint(value)) { $0.background = $1 }
      case "cornerRadius": try layer.set(value.timedLength()) { $0.cornerRadius = $1 }
      case "cornerCurve": try layer.set(Timed<RoundedCornerStyle>(value.choice())) { $0.cornerCurve = $1 }
      case "border": try layer.set(border(value)) { $0.border = $1 }
      case "clip": try layer.set(Timed(value.bool())) { $0.masksToBounds = $1 }
      case "opacity": try layer.set(value.timedFraction()) { $0.opacity = $1 }
      case "hidden": try layer.set(Timed(value.bool())) { $0.isHidden = $1 }
      case "blendMode": try layer.set(Timed<BlendMode>(value.choice())) { $0.blendMode = $1 }
      case "compositing": try layer.set(Timed<Compositing>(value.choice())) { $0.compositing = $1 }
      case "brightness": try layer.set(value.timedNumber(in: -1...1)) { $0.brightness = $1 }
      case "blur": try layer.set(value.timedLength()) { $0.blur = $1 }
      case "effects": try layer.set(value.timedEffects()) { $0.effects = $1 }
      case "backdrop": try layer.set(value.timedEffects()) { $0.backdrop = $1 }
      case "shadow": try layer.set(shadow(value)) { $0.shadow = $1 }
      case "rasterize":
        let scale = try (try? value.bool()).map { $0 ? Timed(1.0) : nil } ?? value.timedNumber(in: .positive)
        layer.set(scale) { $0.rasterizationScale = $1 }
      case "extrude": try layer.set(extrusion(value)) { $0.extrusion = $1 }
      case "mirror": try layer.set(value.timedFraction()) { $0.mirror = $1 }
      case "material": try layer.set(material(value)) { $0.material = $1 }
      case "lighting": try layer.set(lighting(value)) { $0.lighting = $1 }
      case "catchesShadows": try layer.set(Timed(value.bool())) { $0.catchesShadows = $1 }
      default: break
      }
    }
    return (layer, size)
  }

  func file(_ json: JSON) throws -> String { try files.path(of: json) }
}
