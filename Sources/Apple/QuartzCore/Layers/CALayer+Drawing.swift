package import Lamina
import LaminaRuntime

extension CALayer {
  /// As it shows now, with its frame's corner at the origin.
  func presentedAtOrigin() -> Layer {
    let corner = Point(position.x - anchorPoint.x * bounds.width, position.y - anchorPoint.y * bounds.height)
    let frame = Rect(origin: -corner, size: Size(bounds.size))
    return Layer(frame: frame, sublayers: [presented(at: CACurrentMediaTime())])
  }

  /// As it shows at a time on its parent's clock.
  package func presented(at parentTime: Double) -> Layer {
    let time = localTime(parentTime)
    displayIfNeeded()
    hasBeenShown = true
    recentChanges = RecentChanges()
    return whilePresenting(at: time) { isHidden ? Layer() : whole(at: time) }
  }

  /// The bounds with their corners, from the top left.
  func outline(inset: Double = 0) -> CorePath {
    let rect = Rect(size: Size(bounds.size)).insetBy(dx: inset, dy: inset)
    guard rect.width > 0, rect.height > 0 else { return CorePath() }
    let radius: Double = max(cornerRadius - inset, 0)
    return CorePath(
      roundedRect: rect,
      radiiFromTopLeft: CACornerMask.clockwiseFromTopLeft.map { maskedCorners.contains($0) ? radius : 0 },
      style: cornerCurve == .circular ? .circular : .continuous)
  }

  /// The frame in which the coordinates of the bounds hold.
  private var contentFrame: Rect { Rect(origin: -Point(bounds.origin), size: Size(bounds.size)) }

  private func whole(at time: Double) -> Layer {
    var layer = Layer(frame: Rect(size: Size(bounds.size)))
    layer.anchor = .topLeading
    layer.transform = Transform3D(translationX: bounds.minX, y: bounds.minY, z: 0).concatenating(placement)
    guard !keepsDepth else {
      let faded = presentedSublayers(at: time).map { $0.fadedInSpace(to: Double(opacity)) }
      layer.preserves3D = true
      layer.sublayers = [space(of: faded)]
      return layer
    }
    layer.isDoubleSided = isDoubleSided
    layer.opacity = Double(opacity).clamped(0, 1)
    layer.mask = mask.map { Layer(frame: contentFrame, sublayers: [$0.presented(at: time)]) }
    layer.rasterizationScale = shouldRasterize ? rasterizationScale : nil
    let face = animations.reduce(face(at: time)) { face, animation in
      guard let blend = animation.running.blend, let progress = animation.running.timing.progress(at: time) else {
        return face
      }
      return blend(face, Size(bounds.size), progress.fraction)
    }
    lastFace = face
    layer.sublayers = shaded(face)
    return layer
  }

  /// All but its shadow.
  private func face(at time: Double) -> Layer {
    var background = background(in: outline())
    var bitmap = drawing ?? picture
    if owner != nil, drawing != nil {
      // A view draws into the bitmap that holds its background, so it can cut holes in that.
      let ground = self.background(in: CorePath(Rect(size: Size(bounds.size))))
      if let ground { bitmap?.sublayers.insert(ground, at: 0) }
      background = nil
    }
    let content = (owner?.content() ?? ownContent()).map { Layer(frame: contentFrame, sublayers: [$0]) }
    let sublayers = space(of: presentedSublayers(at: time))
    var inside = Layer(sublayers: [bitmap, content, sublayers].compactMap { $0 })
    if masksToBounds { inside.clipPath = (outline(), .nonZero) }
    return Layer(sublayers: [background, inside, border].compactMap { $0 })
  }

  private func background(in outline: CorePath) -> Layer? {
    backgroundColor.map { Layer(content: .path(outline, fill: .color($0.core))) }
  }

  private var border: Layer? {
    guard let borderColor, borderWidth > 0 else { return nil }
    var rim = outline()
    rim.addPath(outline(inset: borderWidth))
    return Layer(content: .path(rim, fill: .color(borderColor.core), fillRule: .evenOdd))
  }

  /// Siblings that leave the plane cover each other by depth, as on a phone.
  private func space(of sublayers: [Layer]) -> Layer {
    var space = Layer(frame: contentFrame, sublayers: sublayers)
    space.anchor = .topLeading
    space.sublayerTransform = sublayerTransform.core.about(anchor, z: anchorPointZ)
    let leavesPlane = sublayers.contains { $0.preserves3D || $0.transform.m13 != 0 || $0.transform.m23 != 0 }
    space.preserves3D = keepsDepth || leavesPlane || !CATransform3DIsAffine(sublayerTransform)
    return space
  }

  private func shaded(_ face: Layer) -> [Layer] {
    guard shadowOpacity > 0, !masksToBounds, let shadowColor else { return [face] }
    let color = shadowColor.core.opacity(Double(shadowOpacity).clamped(0, 1))
    let offset = Point(shadowOffset.width, shadowOffset.height)
    guard let shadowPath else {
      return [face.with { $0.shadow = Layer.Shadow(color: color, blur: shadowRadius, offset: offset) }]
    }
    let path = shadowPath.core.applying(Transform2D(translation: offset - Point(bounds.origin)))
    var shadow = Layer(content: .path(path, fill: .color(color)))
    shadow.blur = max(shadowRadius, 0)
    return [shadow, face]
  }

  private var picture: Layer? {
    guard let contents else { return nil }
    guard let whole = contents as? CGImage else {
      unsupported("a layer's contents other than a CGImage", instead: "the layer has no contents")
      return nil
    }
    let toPixels = CGAffineTransform(scaleX: whole.artwork.size.width, y: whole.artwork.size.height)
    let part = Rect(contentsRect) == .unit ? whole : whole.cropping(to: contentsRect.applying(toPixels))
    guard let artwork = part?.artwork else { return nil }
    let size = Size(width: artwork.size.width / contentsScale, height: artwork.size.height / contentsScale)
    let frame = contentsGravity.place(size, in: Size(bounds.size))
    let shrinks = frame.width * Device.current.scale < artwork.size.width
    let filter = shrinks ? minificationFilter : magnificationFilter
    return artwork.layer(in: frame, filter: filter == .nearest ? .nearest : .best)
  }
}

extension Layer {
  /// A 3D space cannot fade as a whole, so each layer in it does.
  fileprivate func fadedInSpace(to factor: Double) -> Layer {
    guard factor < 1 else { return self }
    guard preserves3D else { return with { $0.opacity *= max(factor, 0) } }
    return with { $0.sublayers = sublayers.map { $0.fadedInSpace(to: factor) } }
  }
}
