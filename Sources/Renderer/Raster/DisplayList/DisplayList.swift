import LaminaGeometry
@_exported import LaminaKernelInterface

/// All that a frame draws.
package struct DisplayList {
  package let commands: [Command]
  /// Whether it surely has no surface, batch or operator. A long list is then spared the searches for them.
  let needsNoSearches: Bool

  package init(_ commands: [Command], needsNoSearches: Bool) {
    self.commands = commands
    self.needsNoSearches = needsNoSearches
  }
}

/// One entry of a display list: what to draw, in the picture's pixels, with nothing left to resolve.
package enum Command: Equatable, Sendable {
  /// Without a region, it covers everything.
  case fill(FillRegion?, Source, opacity: Double)
  /// Commands that are drawn by themselves and then put on the picture as one.
  indirect case group([Command], GroupEffect, opacity: Double)
  /// Faces of which the nearer covers the farther at each sample, and the later where they are coplanar.
  case space([Face])
  /// Stands for its commands.
  case batch(Batch)
  case shapes(ShapeRun)
}

/// The inside of a path, or of its stroke.
package struct FillRegion: Equatable, Sendable {
  package enum Shape: Equatable, Sendable {
    case path(Path)
    case box(RoundedBox)
    case glyphs(GlyphRun)

    package var path: Path {
      switch self {
      case .path(let path): path
      case .box(let box): box.path
      case .glyphs(let run): run.path
      }
    }

    package var controlBox: Box {
      switch self {
      case .path(let path): path.controlBox
      case .box(let box): box.controlBox
      case .glyphs(let run): run.controlBox
      }
    }
  }

  package enum Style: Equatable, Sendable {
    case fill(FillRule)
    indirect case stroke(StrokeStyle)
  }

  package var shape: Shape
  package var style: Style
  /// From the shape's points to pixels.
  package var transform: ProjectionTransform

  package init(_ shape: Shape, _ style: Style = .fill(.nonZero), transform: ProjectionTransform) {
    self.shape = shape
    self.style = style
    self.transform = transform
  }

  package init(_ path: Path, _ style: Style = .fill(.nonZero), transform: ProjectionTransform) {
    self.init(.path(path), style, transform: transform)
  }

  /// Around all of it, in the shape's points.
  package var box: Box {
    if case .stroke(let stroke) = style { shape.controlBox.outset(by: stroke.reach) } else { shape.controlBox }
  }
}

/// What is done to a group as it is put on the picture.
package enum GroupEffect: Equatable, Sendable {
  case none
  case clip(FillRegion)
  case mask([Command])
  case color(ColorChange)
  case mix(Mixing)
  /// The commands are drawn so many pixels away, as sharp as they are in place.
  case shift(Point)
}

/// A change to each pixel by itself: a `ColorFilter` that owns its data.
package enum ColorChange: Equatable, Sendable {
  case brightness(Float)
  case tint(UInt32)
  case luminanceMask
  case matrices([ColorMatrix])
  case tables(ChannelTables)
  indirect case light(LitFace)

  /// Whether it makes something of a transparent pixel.
  package var paintsNothingness: Bool {
    switch self {
    case .matrices(let matrices): matrices.contains(where: \.paintsNothingness)
    case .tables(let tables): tables.paintsNothingness
    case .brightness, .tint, .luminanceMask, .light: false
    }
  }
}

/// Colours for every pixel. Each `lookup` goes from pixels to the source's own coordinates.
package enum Source: Equatable, Sendable {
  case color(Color)
  indirect case gradient(Gradient, GradientShader.Form, WrapMode, lookup: ProjectionTransform)
  /// The picture fills the unit square.
  indirect case picture(Picture, lookup: ProjectionTransform)
  /// The lookup gives a direction.
  indirect case sky(Sky, lookup: ProjectionTransform)
  /// The lookup keeps the axes.
  indirect case blurred(BlurredShape, Color, lookup: Transform2D)
}

package enum Picture: Equatable, Sendable {
  /// Part of an image, in its unit square.
  case image(ImageStore, part: Rect, wrap: WrapMode, filter: ImageFilter)
  case surface(Surface)
}
