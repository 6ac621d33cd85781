import LaminaGeometry
import LaminaLayers
import LaminaLayout
import LaminaSupport
import LaminaText

extension SceneReader {
  /// Lays out a stack that no other stack places, with all the stacks in it.
  func layOut(_ json: JSON, in size: Timed<Size>) throws -> Timed<PlacedBox> {
    let shaper = TextShaper(cache: textCache, warnings: assets.warnings)
    let limits = assets.limits
    let layout = try box(of: json, around: size).with(size) { (box: $0, size: $1) }.map { box, size in
      try json.blaming { try BoxLayout(box, shaper: shaper, budget: Budget(limits)).placed(in: Rect(size: size)) }
    }
    // Every layer in the stack asks for it.
    return layout.remembered()
  }

  func padding(of layer: JSON) throws -> Timed<Insets>? {
    guard let json = layer["padding"] else { return nil }
    guard case .array(let sides) = json.value else {
      return try json.timedLength().map { Insets(top: $0, right: $0, bottom: $0, left: $0) }
    }
    guard sides.count == 2 || sides.count == 4 else {
      throw json.mismatch("a number, [vertical, horizontal] or [top, right, bottom, left]")
    }
    return try json.timedList { try $0.timedLength() }.map {
      Insets(top: $0[0], right: $0[1], bottom: $0[2 % $0.count], left: $0[3 % $0.count])
    }
  }

  /// Moves a picture into a sublayer that lies within the padding.
  func padPicture(of layer: inout Timed<Layer>, _ json: JSON, size: Timed<Size>) throws {
    guard json["image"] != nil || json["svg"] != nil, let padding = try padding(of: json) else { return }
    layer = layer.with(padding.with(size) { $0.inside($1) }) { layer, room in
      var picture = Layer(frame: room, content: layer.content)
      picture.cornerRadius = max(layer.cornerRadius - min(room.minX, room.minY), 0)
      var padded = layer
      padded.content = nil
      padded.sublayers.insert(picture, at: 0)
      return padded
    }
  }

  func warnOfIdleKeys(in json: JSON, isPlaced: Bool) {
    guard json["hidden"] == nil, !isPlaced else { return }
    if json["width"] != nil || json["height"] != nil {
      assets.warnings.add("width and height do nothing but on a sublayer of a stack that has no frame")
    }
    if json["padding"] != nil, ["stack", "text", "image", "svg"].allSatisfy({ json[$0] == nil }) {
      assets.warnings.add("padding does nothing on a layer with no stack, text or picture")
    }
  }

  /// `size` is that of the outermost stack. It stands in for those that are not known yet, which no box depends on.
  private func box(of json: JSON, around size: Timed<Size>) throws -> Timed<LayoutBox> {
    try json.check(as: SceneSchema.layer)
    var box = Timed(LayoutBox())
    try box.set(json["width"].map(extent)) { $0.width = $1 }
    try box.set(json["height"].map(extent)) { $0.height = $1 }
    try box.set(padding(of: json)) { $0.padding = $1 }
    // A fill that changes would make the layout, and so all the layers, change too.
    var sizing = json
    sizing.value = .object(json.members.filter { !["fill", "stroke", "trim"].contains($0.key) })
    if json["mesh"] == nil { try box.set(content(of: sizing, isPlaced: true)) { $0.content = $1 } }
    guard let written = json["stack"] else { return box }
    try box.set(stack(written)) { $0.stack = $1 }
    let children = try json["layers"]?.timedList { written -> Timed<LayoutBox?> in
      let child = try withTracks(written, in: size)
      guard child["frame"] == nil, try child["hidden"]?.bool() != true else { return Timed(nil) }
      return try self.box(of: child, around: size).map { $0 }
    }
    box.set(children) { $0.children = $1 }
    return box
  }

  private func extent(_ json: JSON) throws -> Timed<LayoutBox.Extent> {
    guard json.text == nil else { return Timed(try json.choice(among: ["fit": .fit, "fill": .fill])) }
    return try json.timedLength().map { .points($0) }
  }

  private func stack(_ json: JSON) throws -> Timed<LayoutBox.Stack> {
    try json.check(as: SceneSchema.stack)
    var stack = Timed(
      try LayoutBox.Stack(
        axis: json["axis"]?.choice(among: ["vertical": .vertical, "horizontal": .horizontal]) ?? .vertical,
        alignment: json["align"]?.choice() ?? .start, justification: json["justify"]?.choice() ?? .start,
        wraps: json["wrap"]?.bool() ?? false))
    try stack.set(json["spacing"]?.timedNumber()) { $0.spacing = $1 }
    return stack
  }
}
