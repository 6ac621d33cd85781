import LaminaGeometry
import LaminaRaster

extension Layer {
  package func with(_ change: (inout Layer) throws -> Void) rethrows -> Layer {
    var layer = self
    try change(&layer)
    return layer
  }

  /// The layer inside a new one, which `configure` sets up.
  package func wrapped(_ configure: (inout Layer) throws -> Void) rethrows -> Layer {
    try Layer(sublayers: [self]).with(configure)
  }

  /// The layer with a transform about its parent's origin.
  package func applying(_ transform: Transform2D) -> Layer {
    guard transform != .identity else { return self }
    var moved = hasStyle || frame != nil ? Layer(sublayers: [self]) : self
    moved.anchor = .topLeading
    moved.transform = Transform3D(transform)
    return moved
  }

  /// Whether it has depth of its own: a space, a solid or a sky.
  package var isSpatial: Bool { preserves3D || extrusion != nil || content?.isSpatial == true }

  /// Whether it must be drawn by itself before it is put on the picture.
  package var hasGroupEffect: Bool {
    guard hasStyle else { return opacity < 1 }
    return isBackdropRoot || masksToBounds || clipPath != nil || isIsolated
  }

  /// Whether a backdrop within it sees nothing behind it. As in CSS, that is every group effect but a clip.
  package var isBackdropRoot: Bool {
    opacity < 1 || mask != nil || spreads || brightness != 0 || mixing != .normal || rasterizationScale != nil
      || !effects.isEmpty || hasBackdrop || filter != nil
  }

  package var hasBackdrop: Bool { hasStyle && !backdrop.isEmpty }

  /// Whether an effect may draw beyond the outline.
  package var spreads: Bool {
    shadow != nil || blur > 0 || hasBackdrop || effects.contains { $0.function == .blur || $0.function == .dropShadow }
  }

  package var mixing: Mixing { Mixing(compositing, mode: blendMode) }

  /// From the layer's points to its parent's.
  package func transformToParent(frame: Rect) -> Transform3D {
    let move = Transform3D(translationX: frame.minX, y: frame.minY, z: 0)
    guard hasStyle, transform != .identity else { return move }
    return transform.about(anchor.point(in: frame.extent)).concatenating(move)
  }

  package func roundedBounds(size: Size, inset: Double = 0) -> RoundedBox {
    RoundedBox(Rect(size: size).insetBy(dx: inset, dy: inset), cornerRadius: cornerRadius - inset, style: cornerCurve)
  }

  /// What a bare box paints, in its parent's points.
  @inline(__always) package var bareBox: (shape: RoundedBox, color: Color)? {
    guard let frame, case .color(let color) = background?.kind else { return nil }
    return (RoundedBox(frame, cornerRadius: cornerRadius, style: cornerCurve), color)
  }

  /// Around a bare path and its stroke, or a bare box.
  package var boxOfBareShape: Box {
    if let frame { return Box(frame) }
    guard case .figure(.path(let path), _, _, let stroke) = content?.kind else { return .empty }
    return path.controlBox.outset(by: max(stroke?.style.reach ?? 0, 0))
  }
}

extension [Layer] {
  /// Where a run of layers that are nothing but a path, or a box of one colour, ends.
  package func endOfBareShapes(from start: Int) -> Int {
    withUnsafeBufferPointer { layers in
      var index = start
      while index < layers.count, layers[index].isBareShape { index += 1 }
      return index
    }
  }
}

extension Layer {
  @inline(__always) fileprivate var isBareShape: Bool {
    guard opacity == 1, sublayers.isEmpty else { return false }
    return frame == nil ? !hasStyle && background == nil && content?.isPath == true : isBareBox
  }

  @inline(__always) private var isBareBox: Bool {
    guard content == nil, case .color = background?.kind else { return false }
    return !hasStyle
      || (border == nil && !isHidden && isDoubleSided && !isSpatial && !hasGroupEffect && transform == .identity
        && material == nil && lighting == nil)
  }
}

extension Rect {
  /// The size, never negative.
  package var extent: Size { Size(width: width, height: height) }
}
