import LaminaGeometry

/// Text that has been laid out.
package struct TextDrawing: Sendable {
  package enum Ink: Sendable {
    case glyphs(GlyphRun)
    case path(Path)

    package var path: Path {
      switch self {
      case .glyphs(let run): run.path
      case .path(let path): path
      }
    }
  }

  /// An unbroken stretch of one run along a straight baseline, which starts at its own origin.
  package struct Span: Sendable {
    package let run: Int
    package let transform: Transform2D
    package fileprivate(set) var width: Double
  }

  /// In the order of painting.
  package var parts: [(run: Int, ink: Ink)] = []
  /// The colour glyphs, and the transforms from their ems.
  package private(set) var pictures: [(run: Int, art: GlyphArt, transform: Transform2D)] = []
  package private(set) var spans: [Span] = []

  /// All the parts as one path for the nonzero rule.
  package var path: Path {
    guard parts.count > 1 else { return parts.first?.ink.path ?? Path() }
    // Fonts wind either way, and where parts overlap they must not cancel.
    return Path { path in
      for part in parts { path.addPath(part.ink.path.windingClockwise) }
    }
  }

  /// Gathers clusters where they are put.
  package struct Builder {
    private var drawing = TextDrawing()
    private var glyphs: [GlyphRun.Glyph] = []
    private var turned = Path()
    private var current = (run: 0, em: 0.0)

    package init() {}

    /// The transform takes the cluster's origin on the baseline to its place. `extra` widens its span.
    package mutating func add(_ cluster: Cluster, at transform: Transform2D, extra: Double = 0) {
      addSpan(of: cluster.run, at: transform, width: cluster.advance + extra)
      // The line runs along x, so what is upright in a vertical one is turned back against it.
      let back = Transform2D(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: cluster.typeface.centerDepth * cluster.em)
      let placement = cluster.isUpright ? back.concatenating(transform) : transform
      let isPlain = placement.keepsAxes && placement.a == placement.d && placement.a > 0
      let em = cluster.em * (isPlain ? placement.a : 1)
      if current != (cluster.run, em) { finishPart() }
      current = (cluster.run, em)
      for (id, offset) in cluster.glyphs {
        var fromEms: Transform2D {
          placement.translatedBy(x: offset.x, y: offset.y).scaledBy(x: cluster.em, y: cluster.em)
        }
        switch cluster.typeface.glyph(id) {
        case .outline(let outline) where outline.path.isEmpty: break
        case .outline(let outline) where isPlain:
          glyphs.append(GlyphRun.Glyph(outline, origin: offset.applying(placement)))
        case .outline(let outline): turned.addPath(outline.path, transform: fromEms)
        case .art(let art): drawing.pictures.append((cluster.run, art, fromEms))
        }
      }
    }

    package mutating func finish() -> TextDrawing {
      finishPart()
      return drawing
    }

    private mutating func addSpan(of run: Int, at transform: Transform2D, width: Double) {
      if let last = drawing.spans.last, last.run == run, last.transform.a == transform.a,
        last.transform.b == transform.b,
        (Point(last.width, 0).applying(last.transform) - Point(transform.tx, transform.ty)).length < Line.tolerance
      {
        drawing.spans[drawing.spans.count - 1].width += width
      } else {
        drawing.spans.append(Span(run: run, transform: transform, width: width))
      }
    }

    private mutating func finishPart() {
      if !glyphs.isEmpty { drawing.parts.append((current.run, .glyphs(GlyphRun(glyphs, em: current.em)))) }
      if !turned.isEmpty { drawing.parts.append((current.run, .path(turned))) }
      glyphs = []
      turned = Path()
    }
  }
}

extension Typeface {
  /// How far the middle of a line lies below the baseline, in ems.
  fileprivate var centerDepth: Double { (metrics.descent - metrics.ascent) / 2 }
}
