import LaminaGeometry
import LaminaLayers
import LaminaLayout
import LaminaRaster
import LaminaText

/// The keys of the scene format. The reader takes its known keys from here, and editors their JSON Schema.
package enum SceneSchema {
  struct Object: Sendable {
    let keys: [(name: String, type: String, meaning: String)]
    let required: [String]
    let names: Set<String>

    init(required: [String] = [], _ keys: [(name: String, type: String, meaning: String)]) {
      self.keys = keys
      self.required = required
      names = Set(keys.map(\.name))
    }

    fileprivate var schema: String {
      let properties = keys.map { "\n      \"\($0.name)\": {\($0.type), \"description\": \"\($0.meaning)\"}" }
      return #""type": "object", "additionalProperties": false, "required": \#(required), "#
        + #""properties": {\#(properties.joined(separator: ","))}"#
    }
  }

  private static let number = #""type": "number""#
  private static let text = #""type": "string""#
  private static let flag = #""type": "boolean""#
  private static let length = number + #", "minimum": 0"#
  private static let positive = number + #", "exclusiveMinimum": 0"#
  private static let fraction = length + #", "maximum": 1"#
  private static let signed = number + #", "minimum": -1, "maximum": 1"#
  private static let rect = tuple(number, number, length, length)
  private static let point = tuple(number, number)
  private static let point3D = tuple(number, number, number)
  private static let index = #""type": "integer", "minimum": 0"#
  private static let extent = either(length, words("fit", "fill"))
  private static let paint = either(text, the("gradient"), the("imagePaint"))

  private static func the(_ name: String) -> String { "\"$ref\": \"#/$defs/\(name)\"" }
  private static func list(_ item: String) -> String { #""type": "array", "items": {\#(item)}"# }
  private static func table(of value: String) -> String { #""type": "object", "additionalProperties": {\#(value)}"# }
  private static func either(_ types: String...) -> String { "\"anyOf\": [{" + types.joined(separator: "}, {") + "}]" }
  private static func words(_ words: String...) -> String { "\"enum\": \(words)" }
  private static func words<Choice: RawRepresentable<String> & CaseIterable>(_: Choice.Type) -> String {
    "\"enum\": \(Choice.allCases.map(\.rawValue))"
  }

  private static func tuple(_ items: String...) -> String {
    #""type": "array", "minItems": \#(items.count), "maxItems": \#(items.count), "#
      + #""prefixItems": [{\#(items.joined(separator: "}, {"))}]"#
  }

  static let scene = Object(
    required: ["size"],
    [
      ("$schema", text, "Where an editor finds this schema."),
      ("version", #""const": 1"#, "The version of the format."),
      ("size", tuple(positive, positive), "Width and height in points."),
      ("background", text, "A CSS colour; transparent by default."),
      ("duration", length, "Seconds."),
      ("fps", positive, "Frames a second (30)."),
      ("antialias", words(Antialiasing.self), "How edges are drawn (area); exact leaves no seams."),
      ("dither", flag, "Hides the bands of gradients."),
      ("layers", list(the("layer")), "From back to front."),
    ])

  static let layer = Object(
    [
      ("name", text, "For --set."),
      ("frame", rect, "x, y, width and height in the parent (its bounds)."),
      ("stack", the("stack"), "Places the sublayers that have no frame."),
      (
        "padding", either(length, tuple(length, length), tuple(length, length, length, length)),
        "Inside a stack, a text or a picture."
      ),
      ("width", extent, "Of a stack's child (fit)."), ("height", extent, "Of a stack's child (fit)."),
      ("when", text, "A column; the layer is left out where it is empty or false."),
      ("each", text, "A column; the layer is repeated for each item of its list."),
      ("anchor", point, "The unit point that transforms turn about (the centre)."),
      ("transform", text, "A CSS transform list, or isometric()."),
      ("sublayerTransform", text, "A transform of the sublayers alone."),
      ("layers", list(the("layer")), "Sublayers, from back to front."),
      ("preserve3D", flag, "The sublayers share one 3D space."),
      ("doubleSided", flag, "False hides what faces away."),
      ("background", paint, "Fills the bounds."),
      ("cornerRadius", length, "Rounds background, image, border, clip and extrusion."),
      ("cornerCurve", words(RoundedCornerStyle.self), "The curve of the corners (circular)."),
      ("border", the("border"), "Inside the bounds, above the sublayers."),
      ("clip", flag, "Cuts content and sublayers to the bounds."),
      ("mask", the("layer"), "A layer whose alpha multiplies this one."),
      ("opacity", fraction, "Of the layer as a group."),
      ("hidden", flag, "Leaves the layer out."),
      ("blendMode", words(BlendMode.self), "A CSS blend mode."),
      ("brightness", signed, "Added to each colour channel."),
      ("blur", length, "Gaussian sigma."),
      ("effects", text, "A CSS filter list, after brightness and blur."),
      ("backdrop", text, "A CSS filter list for what lies behind the layer."),
      ("compositing", words(Compositing.self), "A Porter-Duff operator (source-over)."),
      ("shadow", the("shadow"), "A blurred copy behind the layer."),
      ("rasterize", either(positive, flag), "Draws into a bitmap at this scale first."),
      ("extrude", the("extrude"), "Makes the outline a solid."),
      ("mirror", fraction, "How much of the layer is a reflection."),
      (
        "material", either("\"enum\": \(SceneReader.materials.map(\.key))", the("material")),
        "Makes the layer take light."
      ),
      ("lighting", the("lighting"), "Of this layer's 3D space (a studio)."),
      ("catchesShadows", flag, "Takes the shadows of lit solids; with no paint, draws only them."),
      ("animate", table(of: the("track")), "Keyframes by key; a dotted key reaches inside."),
      ("path", text, "SVG path data."),
      ("shape", words(StandardShape.self), "A shape fitted to the bounds."),
      ("image", text, "A PNG, JPEG or WebP file."),
      ("svg", text, "An SVG file."),
      ("text", either(text, list(either(text, the("run")))), "Text, wrapped at the bounds; or a list of runs."),
      ("mesh", either(text, the("mesh")), "A glTF, GLB, OBJ or STL file, or triangles."),
      ("skybox", either(text, the("faces")), "A folder, an image or six faces."),
      ("fill", paint, "Of a path, shape, text or mesh; of an SVG, where it names no colour."),
      ("fillRule", words(FillRule.self), "What is inside (nonzero)."),
      ("trim", tuple(fraction, fraction), "The part of the path's length that is drawn."),
      ("stroke", the("stroke"), "A line along the path."),
      ("fit", words(ContentFit.self), "How an image or SVG is sized to the bounds."),
      ("filter", words(ImageFilter.self), "How an image is read (best)."),
      ("font", the("font"), "Of the text."),
      ("align", words("left", "center", "right", "start", "end", "justify"), "Of the lines."),
      ("verticalAlign", words("top", "center", "middle", "bottom"), "Of the text in the bounds."),
      ("lineSpacing", number, "Extra points between lines."),
      ("lineLimit", #""type": "integer", "minimum": 1"#, "The last line ends in an ellipsis."),
      ("minimumScale", fraction, "How far the text may shrink to fit."),
      ("direction", words(TextDirection.self), "Which way the paragraphs run (auto)."),
      ("light", point3D, "The direction toward the light on a mesh."),
    ] + lettering)

  /// What a layer says of all its text, and a run of its own.
  private static let lettering = [
    ("letterSpacing", number, "Points after each character; it turns ligatures off."),
    ("wordSpacing", number, "Points added to each space."),
    ("lineHeight", length, "A multiple of the font's size."),
    ("underline", flag, "A line under the text."),
    ("strikethrough", flag, "A line through the text."),
    ("language", text, "A BCP 47 tag, for glyphs, fallback fonts and line breaks."),
  ]

  static let run = Object(
    required: ["text"],
    [
      ("text", text, "The characters."), ("font", the("font"), "What differs from the layer's font."),
      ("fill", paint, "In place of the layer's."), ("baselineOffset", number, "Points by which it is raised."),
    ] + lettering)

  static let stack = Object([
    ("axis", words("vertical", "horizontal"), "Which way it runs (vertical)."),
    ("spacing", number, "Points between the layers, and between lines (0)."),
    ("align", words(LayoutBox.Stack.Alignment.self), "Across the axis (start)."),
    ("justify", words(FlowArranger.Justification.self), "Along the axis (start)."),
    ("wrap", flag, "Starts a new line where the next layer does not fit."),
  ])

  static let border = Object([("paint", paint, "Black by default."), ("width", length, "Points (1).")])

  static let stroke = Object([
    ("paint", paint, "Black by default."), ("width", length, "Points (1)."),
    ("cap", words(LineCap.self), "The ends (butt)."),
    ("join", words(LineJoin.self), "The corners (miter)."), ("miterLimit", length, "In widths (10)."),
    ("dash", list(length), "Dashes and gaps in turn."), ("dashPhase", number, "Where in the pattern the path starts."),
  ])

  static let shadow = Object([
    ("color", text, "A CSS colour."), ("blur", length, "Gaussian sigma (3)."), ("offset", point, "Points."),
    ("elevation", length, "How far behind a solid the shadow lies."),
  ])

  static let extrude = Object([
    ("depth", length, "Points (20)."),
    ("bevel", length, "The radius of the front and back edges (0)."),
    ("brightness", tuple(signed, signed), "Of sides that face along y, and along x."),
    ("paint", either(paint, tuple(paint, paint)), "Of all sides, or of those that face along y and along x."),
  ])

  static let material = Object([
    ("metallic", fraction, "1 is bare metal (0)."), ("roughness", fraction, "0 is polished (0.5)."),
    ("specular", fraction, "0 leaves no gloss (1)."),
  ])

  static let lighting = Object([
    ("environment", either(text, the("faces")), "studio, none, a colour or a sky (the skybox, or studio)."),
    ("lights", list(the("light")), "Lights that cast shadows (none)."),
    ("exposure", length, "A factor on all light (1)."),
    ("toneMapping", words("neutral", "none"), "How bright light is shown (neutral)."),
  ])

  static let light = Object(
    required: ["direction"],
    [
      ("direction", point3D, "Toward the light."), ("color", text, "A CSS colour (white)."),
      ("intensity", length, "At 1, a matte face shows its own colour (1)."),
      ("softness", length + #", "maximum": 90"#, "The angular radius in degrees; 0 gives hard shadows."),
    ])

  static let font = Object([
    ("family", text, "An added or installed family, or several between commas."),
    ("file", text, "A TrueType, OpenType or WOFF file."),
    ("size", positive, "Points (17)."),
    (
      "weight", either(number + #", "minimum": 1, "maximum": 1000"#, "\"enum\": \(SceneReader.weights.map(\.key))"),
      "400 is regular, 700 bold."
    ),
    ("italic", flag, "Slants the text."),
    ("variations", table(of: number), "Places on a variable font's axes, by their tags."),
    ("features", table(of: index), "OpenType features by their tags: 1 is on, 0 off."),
  ])

  static let gradient = Object(
    required: ["stops"],
    [
      ("linear", tuple(number, number, number, number), "x0, y0, x1, y1."),
      ("radial", tuple(number, number, length), "Centre and radius."),
      ("conic", point3D, "Centre, and the start in degrees clockwise from the right."),
      ("stops", list(tuple(fraction, text)) + #", "minItems": 1"#, "Positions and colours."),
      ("wrap", words(WrapMode.self), "Beyond the ends (clamp)."),
    ])

  static let imagePaint = Object(
    required: ["image"],
    [
      ("image", text, "A PNG, JPEG or WebP file."), ("scale", positive, "Points a pixel (1)."),
      ("sourceRect", rect, "The unit part that is tiled."),
      ("wrap", words(WrapMode.self), "Beyond the tile (repeat)."),
      ("filter", words(ImageFilter.self), "How it is read (best)."),
    ])

  static let mesh = Object(
    required: ["positions", "triangles"],
    [
      ("positions", list(point3D), "In the layer's points."),
      ("triangles", list(tuple(index, index, index)), "Indices from 0."),
      ("uvs", list(point), "For each position; (0, 0) is the top left."),
      (
        "colors",
        list(either(text, tuple(fraction, fraction, fraction), tuple(fraction, fraction, fraction, fraction))),
        "For each position."
      ),
      ("normals", list(point3D), "For each position."),
    ])

  static let faces = Object(
    required: CubeMap.Face.allCases.map(\.rawValue),
    CubeMap.Face.allCases.map { ($0.rawValue, text, "A square image.") })

  static let track = Object(
    required: ["values"],
    [
      ("values", #""type": "array", "minItems": 1"#, "The keyframes."),
      ("times", list(number), "Seconds (spread over the duration)."),
      ("easing", text, "A CSS timing function, or spring(response, dampingFraction)."),
      ("startOffset", fraction, "For paths: where on the next one the start goes."),
      ("reversed", flag, "For paths: runs the next one backwards."),
    ])

  /// The JSON Schema of scene files.
  package static var json: String {
    let definitions: KeyValuePairs = [
      "layer": layer, "border": border, "stroke": stroke, "shadow": shadow, "extrude": extrude, "font": font,
      "run": run, "gradient": gradient,
      "imagePaint": imagePaint, "mesh": mesh, "faces": faces, "track": track, "material": material,
      "lighting": lighting, "light": light, "stack": stack,
    ]
    return """
      {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Lamina scene",
        \(scene.schema),
        "$defs": {\(definitions.map { "\n    \"\($0)\": {\($1.schema)}" }.joined(separator: ","))}
      }
      """
  }
}
