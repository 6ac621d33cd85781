import LaminaGeometry
import LaminaRaster

/// A rectangle of content with sublayers, like Core Animation's `CALayer`, but a value.
///
/// It paints its shadow, background, content, sublayers and border, in that order. Everything but `frame` is in the
/// layer's own points, from its top left.
public struct Layer: Sendable {
  /// Where the layer lies in its parent, before `transform`. Nil fills the parent's bounds.
  public var frame: Rect?
  /// What the layer draws.
  public var content: Content?
  /// The layers inside this one, from back to front.
  public var sublayers: [Layer]
  /// The opacity of the layer and its sublayers as one group.
  public var opacity: Double = 1
  /// What fills the bounds.
  public var background: Paint?
  /// The curve of the corners; circular by default.
  public var cornerCurve = RoundedCornerStyle.circular
  /// The rounding of the background, image, border, clip and extrusion.
  public var cornerRadius: Double = 0

  /// Most layers of a large scene have nothing else, so the rest is kept out of line.
  private var boxedStyle: BoxedStyle?

  /// A layer with no style.
  public init(frame: Rect? = nil, content: Content? = nil, sublayers: [Layer] = []) {
    self.frame = frame
    self.content = content
    self.sublayers = sublayers
  }

  /// A layer that `configure` sets up.
  public init(frame: Rect? = nil, _ configure: (inout Layer) throws -> Void) rethrows {
    self.init(frame: frame)
    try configure(&self)
  }

  /// The point that both transforms turn about; the centre by default. It does not move the frame.
  public var anchor: UnitPoint {
    get { stored.style.anchor }
    set { style.anchor = newValue }
  }
  /// The transform of the layer and all that is in it.
  public var transform: Transform3D {
    get { stored.style.transform }
    set { style.transform = newValue }
  }
  /// The transform of the sublayers alone; the place for a camera.
  public var sublayerTransform: Transform3D {
    get { stored.style.sublayerTransform }
    set { style.sublayerTransform = newValue }
  }
  /// Whether the sublayers share one 3D space, in which nearer covers farther. Otherwise each is flattened into this
  /// layer's plane, in order.
  public var preserves3D: Bool {
    get { stored.style.preserves3D }
    set { style.preserves3D = newValue }
  }
  /// Whether the layer, or each triangle of its mesh, shows when it faces away. True by default.
  public var isDoubleSided: Bool {
    get { stored.style.isDoubleSided }
    set { style.isDoubleSided = newValue }
  }
  /// Whether the layer is left out.
  public var isHidden: Bool {
    get { stored.style.isHidden }
    set { style.isHidden = newValue }
  }
  /// A line inside the bounds, above the sublayers.
  public var border: Border? {
    get { stored.style.border }
    set { style.border = newValue }
  }
  /// Whether content and sublayers are cut to the rounded bounds.
  public var masksToBounds: Bool {
    get { stored.style.masksToBounds }
    set { style.masksToBounds = newValue }
  }
  /// A layer, framed like a sublayer, whose alpha multiplies this one's. `sublayerTransform` does not move it.
  public var mask: Layer? {
    get { stored.style.mask.first }
    set { style.mask = newValue.map { [$0] } ?? [] }
  }
  /// How the layer combines with what is behind it.
  public var blendMode: BlendMode {
    get { stored.style.blendMode }
    set { style.blendMode = newValue }
  }
  /// What is added to each colour channel, from -1 to 1.
  public var brightness: Double {
    get { stored.style.brightness }
    set { style.brightness = newValue }
  }
  /// The sigma of a Gaussian blur, in points.
  public var blur: Double {
    get { stored.style.blur }
    set { style.blur = newValue }
  }
  /// CSS's filter functions, applied in order after `brightness` and `blur`, and before `shadow`.
  public var effects: [Effect] {
    get { stored.style.effects }
    set { style.effects = newValue }
  }
  /// Filter functions for what lies behind the layer, within its rounded bounds, as CSS's `backdrop-filter`.
  public var backdrop: [Effect] {
    get { stored.style.backdrop }
    set { style.backdrop = newValue }
  }
  /// Where the layer and what is behind it are kept. It acts on all of the nearest group.
  public var compositing: Compositing {
    get { stored.style.compositing }
    set { style.compositing = newValue }
  }
  /// The layer's shadow.
  public var shadow: Shadow? {
    get { stored.style.shadow }
    set { style.shadow = newValue }
  }
  /// The pixels a point of a bitmap that the layer is drawn into first. Nil draws it sharp under any transform.
  public var rasterizationScale: Double? {
    get { stored.style.rasterizationScale }
    set { style.rasterizationScale = newValue }
  }
  /// What makes the layer a solid.
  public var extrusion: Extrusion? {
    get { stored.style.extrusion }
    set { style.extrusion = newValue }
  }
  /// How much of the layer, from 0 to 1, is the reflection of the rest of its 3D space. A mesh reflects the skybox.
  public var mirror: Double {
    get { stored.style.mirror }
    set { style.mirror = newValue }
  }

  /// How the layer, with its sides and bevel or its mesh, takes light. Without one it is not lit, but for a model with
  /// materials of its own.
  public var material: Material? {
    get { stored.style.light?.material }
    set { light.material = newValue }
  }
  /// What lights the layer's 3D space. Nil leaves that to an outer layer, or else to `Lighting.standard`, which is fixed
  /// to the camera.
  public var lighting: Lighting? {
    get { stored.style.light?.lighting }
    set { light.lighting = newValue }
  }
  /// Whether the shadows of lit solids fall on the layer. With no paint, it draws nothing but them.
  public var catchesShadows: Bool {
    get { stored.style.light?.catchesShadows ?? false }
    set { light.catchesShadows = newValue }
  }

  /// What the layer is cut to, in place of its bounds.
  package var clipPath: (path: Path, rule: FillRule)? {
    get { stored.style.clipPath }
    set { style.clipPath = newValue }
  }
  /// An SVG element's, in place of `brightness`.
  package var filter: FilterGraph? {
    get { stored.style.filter }
    set { style.filter = newValue }
  }
  /// Whether the blend modes within it stop at it.
  package var isIsolated: Bool {
    get { stored.style.isIsolated }
    set { style.isIsolated = newValue }
  }

  private struct Style: Sendable {
    var anchor = UnitPoint.center
    var transform = Transform3D.identity
    var sublayerTransform = Transform3D.identity
    var preserves3D = false
    var isDoubleSided = true
    var isHidden = false
    var border: Border?
    var masksToBounds = false
    var clipPath: (path: Path, rule: FillRule)?
    /// None or one. Inline, it would be a third of the style.
    var mask: [Layer] = []
    var filter: FilterGraph?
    var blendMode = BlendMode.normal
    var isIsolated = false
    var brightness = 0.0
    var blur = 0.0
    var effects: [Effect] = []
    var backdrop: [Effect] = []
    var compositing = Compositing.sourceOver
    var shadow: Shadow?
    var rasterizationScale: Double?
    var extrusion: Extrusion?
    var mirror = 0.0
    /// Few layers have one, so it is out of line too.
    var boxedLight = BoxedLight.none
    var light: LightStyle? { if case .some(let light) = boxedLight { light } else { nil } }
  }

  private struct LightStyle: Sendable {
    var material: Material?
    var lighting: Lighting?
    var catchesShadows = false
  }

  private enum BoxedLight: Sendable {
    case none
    indirect case some(LightStyle)
  }

  private var light: LightStyle {
    get { stored.style.light ?? LightStyle() }
    set { style.boxedLight = .some(newValue) }
  }

  private final class BoxedStyle: @unchecked Sendable {
    var style: Style
    init(_ style: Style) { self.style = style }
  }

  private static let plain = BoxedStyle(Style())

  /// Getters read their one field through this. Through `style`, they would copy all the others too.
  @inline(__always) private var stored: BoxedStyle { boxedStyle ?? Self.plain }

  private var style: Style {
    get { stored.style }
    _modify {
      if !isKnownUniquelyReferenced(&boxedStyle) { boxedStyle = BoxedStyle(style) }
      yield &boxedStyle.unsafelyUnwrapped.style
    }
  }

  /// If not, all that is kept out of line has its default value.
  package var hasStyle: Bool { boxedStyle != nil }
}
