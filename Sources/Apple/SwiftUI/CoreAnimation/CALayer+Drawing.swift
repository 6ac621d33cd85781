internal import Lamina
import LaminaRuntime

extension CALayer {
  /// As it shows now, with its frame's corner at the origin.
  func presentedAtOrigin() -> Layer {
    let corner = Point(position.x - anchorPoint.x * bounds.width, position.y - anchorPoint.y * bounds.height)
    return Layer(
      frame: Rect(origin: -corner, size: Size(bounds.size)), sublayers: [presented(at: CACurrentMediaTime())])
  }

  /// As it shows at a time on its parent's clock.
  func presented(at parentTime: Double) -> Layer {
    let time = localTime(parentTime)
    displayIfNeeded()
    hasBeenShown = true
    return whilePresenting(at: time) {
      guard !isHidden else { return Layer() }
      var layer = Layer(frame: Rect(size: Size(bounds.size)))
      layer.anchor = .topLeading
      layer.transform = Transform3D(translationX: bounds.minX, y: bounds.minY, z: 0).concatenating(placement)
      guard !keepsDepth else {
        layer.preserves3D = true
        layer.sublayers = [space(of: presentedSublayers(at: time).map { $0.faded(to: Double(opacity)) })]
        return layer
      }
      layer.isDoubleSided = isDoubleSided
      layer.opacity = Double(opacity).clamped(0, 1)
      layer.mask = mask.map { Layer(frame: contentFrame, sublayers: [$0.presented(at: time)]) }
      layer.rasterizationScale = shouldRasterize ? rasterizationScale : nil
      layer.sublayers = shaded(face(at: time))
      return layer
    }
  }

  /// Whether it only holds layers, in its parent's 3D space.
  private var keepsDepth: Bool { self is CATransformLayer || (self as? CAReplicatorLayer)?.preservesDepth == true }

  /// The frame in which the coordinates of the bounds hold.
  private var contentFrame: Rect { Rect(origin: -Point(bounds.origin), size: Size(bounds.size)) }

  /// The bounds with their corners, from the top left.
  func outline(inset: Double = 0) -> CorePath {
    let corners: [CACornerMask] = [
      .layerMinXMinYCorner, .layerMaxXMinYCorner, .layerMaxXMaxYCorner, .layerMinXMaxYCorner,
    ]
    let rect = Rect(size: Size(bounds.size)).insetBy(dx: inset, dy: inset)
    guard rect.width > 0, rect.height > 0 else { return CorePath() }
    let radii = corners.map { maskedCorners.contains($0) ? max(cornerRadius - inset, 0) : 0 }
    return CorePath(
      roundedRect: rect, radiiFromTopLeft: radii, style: cornerCurve == .circular ? .circular : .continuous)
  }

  /// All but its shadow.
  private func face(at time: Double) -> Layer {
    let outline = outline()
    let background = backgroundColor.map { Layer(content: .path(outline, fill: .color($0.core))) }
    let own = ownContent().map { Layer(frame: contentFrame, sublayers: [$0]) }
    var inside = Layer(sublayers: [drawing ?? picture, own, space(of: presentedSublayers(at: time))].compactMap { $0 })
    if masksToBounds { inside.clipPath = (outline, .nonZero) }
    var rim = outline
    rim.addPath(self.outline(inset: borderWidth))
    let border = borderColor.flatMap {
      borderWidth > 0 ? Layer(content: .path(rim, fill: .color($0.core), fillRule: .evenOdd)) : nil
    }
    return Layer(sublayers: [background, inside, border].compactMap { $0 })
  }

  /// Siblings that leave the plane cover each other by depth, as on a phone.
  private func space(of sublayers: [Layer]) -> Layer {
    Layer(frame: contentFrame, sublayers: sublayers).with {
      $0.anchor = .topLeading
      $0.sublayerTransform = sublayerTransform.core.about(anchor, z: anchorPointZ)
      $0.preserves3D =
        keepsDepth || !CATransform3DIsAffine(sublayerTransform)
        || sublayers.contains { $0.preserves3D || $0.transform.m13 != 0 || $0.transform.m23 != 0 }
    }
  }

  private func shaded(_ face: Layer) -> [Layer] {
    guard shadowOpacity > 0, !masksToBounds, let color = shadowColor?.core.opacity(Double(shadowOpacity).clamped(0, 1))
    else { return [face] }
    guard let shadowPath else {
      return [
        face.with {
          $0.shadow = Layer.Shadow(
            color: color, blur: shadowRadius, offset: Point(shadowOffset.width, shadowOffset.height))
        }
      ]
    }
    let path = shadowPath.path.core.offsetBy(
      dx: shadowOffset.width - bounds.minX, dy: shadowOffset.height - bounds.minY)
    return [Layer(content: .path(path, fill: .color(color))).with { $0.blur = max(shadowRadius, 0) }, face]
  }

  private var picture: Layer? {
    guard let contents else { return nil }
    guard let whole = contents as? CGImage else {
      Device.current.warn(notDrawn: "a layer's contents that are not a CGImage")
      return nil
    }
    let part = contentsRect.applying(CGAffineTransform(scaleX: whole.size.width, y: whole.size.height))
    guard let image = Rect(contentsRect) == .unit ? whole : whole.cropping(to: part) else { return nil }
    let size = Size(width: image.size.width / contentsScale, height: image.size.height / contentsScale)
    return image.layer(
      in: contentsGravity.place(size, in: Size(bounds.size)), filter: magnificationFilter == .nearest ? .nearest : .best
    )
  }
}

extension Layer {
  /// A 3D space cannot fade as a whole, so each layer in it does.
  fileprivate func faded(to factor: Double) -> Layer {
    factor >= 1
      ? self
      : with {
        if preserves3D { $0.sublayers = sublayers.map { $0.faded(to: factor) } } else { $0.opacity *= max(factor, 0) }
      }
  }
}

extension CALayerContentsGravity {
  fileprivate func place(_ size: Size, in bounds: Size) -> Rect {
    // These names take y to point up, so on iOS `top` is the bottom of the screen.
    let point: UnitPoint
    switch self {
    case .resize: return Rect(size: bounds)
    case .resizeAspect: return ContentFit.contain.place(size, in: bounds)
    case .resizeAspectFill: return ContentFit.cover.place(size, in: bounds)
    case .center: point = .center
    case .top: point = .bottom
    case .bottom: point = .top
    case .left: point = .leading
    case .right: point = .trailing
    case .topLeft: point = .bottomLeading
    case .topRight: point = .bottomTrailing
    case .bottomLeft: point = .topLeading
    case .bottomRight: point = .topTrailing
    }
    return Rect(origin: point.point(in: Rect(size: bounds)) - point.point(in: Rect(size: size)), size: size)
  }
}
