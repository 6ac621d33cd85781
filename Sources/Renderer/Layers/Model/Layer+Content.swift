import LaminaGeometry
import LaminaRaster
import LaminaText

/// How a picture is sized to a layer's bounds.
public enum ContentFit: String, CaseIterable, Sendable {
  /// To the bounds exactly.
  case stretch
  /// As large as fits inside, centred.
  case contain
  /// As small as covers them, centred and cropped.
  case cover

  package func place(_ picture: Size, in bounds: Size) -> Rect {
    let x = bounds.width / picture.width
    let y = bounds.height / picture.height
    guard self != .stretch else { return Rect(size: bounds) }
    let scale = self == .contain ? min(x, y) : max(x, y)
    let size = Size(width: picture.width * scale, height: picture.height * scale)
    return Rect(origin: Point(bounds.width - size.width, bounds.height - size.height) * 0.5, size: size)
  }
}

extension Layer {
  /// What a layer draws between its background and its sublayers.
  public struct Content: Sendable {
    package enum Kind: Sendable {
      case figure(Figure, fill: Paint?, rule: FillRule, stroke: Stroke?)
      case image(ImageStore, fit: ContentFit, filter: ImageFilter)
      case artwork(SharedLayer, size: Size, fit: ContentFit)
      /// Layers that are this one's picture, as a view's are: they give it their outline, and its mirror covers them.
      case layers([Layer])
      /// A sublayer with this content stands for a layer that is the same in every frame.
      case still(SharedLayer)
      indirect case mesh(Mesh, fill: Paint?, light: Point3D?)
      case skybox(CubeMap)
    }

    /// With it, a layer is small and quick to copy.
    final class Storage: Sendable {
      /// It points into `kind`.
      let plainShape: PlainShape?
      let kind: Kind

      init(_ kind: Kind) {
        self.kind = kind
        plainShape = PlainShape(kind)
      }
    }

    let storage: Storage
    // These spare a long list of layers a visit to each one's storage.
    let isPath: Bool
    /// How many of a fill and a stroke its plain shape has.
    let plainPaints: UInt8

    package var kind: Kind { storage.kind }

    package init(_ kind: Kind) {
      storage = Storage(kind)
      isPath = if case .figure(.path, _, _, _) = kind { true } else { false }
      plainPaints = storage.plainShape.map { ($0.fill == nil ? 0 : 1) + ($0.stroke == nil ? 0 : 1) } ?? 0
    }

    /// A path that is filled, stroked or both.
    public static func path(_ path: Path, fill: Paint? = nil, fillRule: FillRule = .nonZero, stroke: Stroke? = nil)
      -> Content
    {
      Content(
        .figure(.path(path), fill: fill ?? (stroke == nil ? .color(.black) : nil), rule: fillRule, stroke: stroke))
    }

    /// Text that wraps at the bounds, and lies at `alignment` in them.
    public static func text(
      _ string: String, font: Font = .body, fill: Paint = .color(.black), alignment: UnitPoint = .topLeading
    ) -> Content {
      var style = TextStyle()
      style.base.font = font
      style.alignment = alignment
      return Content(.figure(.text(StyledText(string, style: style)), fill: fill, rule: .nonZero, stroke: nil))
    }

    /// An image, sized to the bounds.
    public static func image(_ image: Image, fit: ContentFit = .stretch, filter: ImageFilter = .best) -> Content {
      Content(.image(image.store, fit: fit, filter: filter))
    }

    /// Triangles. An image `fill` is looked up by the mesh's texture coordinates. `light` is the direction toward a
    /// light, in the parent's coordinates; without one the mesh is unlit.
    public static func mesh(_ mesh: Mesh, fill: Paint? = nil, light: Point3D? = nil) -> Content {
      Content(.mesh(mesh, fill: fill, light: light))
    }

    /// A sky behind everything in the layer's 3D space.
    public static func skybox(_ sky: CubeMap) -> Content { Content(.skybox(sky)) }

    package var isSpatial: Bool {
      switch kind {
      case .mesh, .skybox: true
      case .figure, .image, .artwork, .layers, .still: false
      }
    }
  }
}

/// A path, or what becomes one once the layer's size is known.
package enum Figure: Sendable {
  case path(Path)
  case shape(StandardShape)
  /// Text that has been laid out already.
  case glyphs(GlyphRun)
  indirect case text(StyledText)
  indirect case trimmed(Figure, from: Double, to: Double)
  indirect case morph(Figure, Figure, fraction: Double)

  package init(_ ink: TextDrawing.Ink) {
    self =
      switch ink {
      case .glyphs(let run): .glyphs(run)
      case .path(let path): .path(path)
      }
  }
}

package enum StandardShape: String, CaseIterable, Sendable {
  case rectangle, ellipse, circle, capsule

  package func path(in rect: Rect, style: RoundedCornerStyle = .circular) -> Path {
    let radius = min(rect.width, rect.height) / 2
    return switch self {
    case .rectangle: Path(rect)
    case .ellipse: Path(ellipseIn: rect)
    case .circle:
      Path(ellipseIn: Rect(x: rect.midX - radius, y: rect.midY - radius, width: 2 * radius, height: 2 * radius))
    case .capsule: Path(roundedRect: rect, cornerRadius: radius, style: style)
    }
  }
}
