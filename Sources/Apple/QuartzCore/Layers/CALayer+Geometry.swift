package import Lamina
import LaminaRuntime

extension CALayer {
  /// In the coordinates of its bounds.
  var anchor: Point { Rect(bounds).point(x: anchorPoint.x, y: anchorPoint.y) }

  /// From the coordinates of its bounds to its parent's.
  var placement: Transform3D {
    Transform3D(translationX: -anchor.x, y: -anchor.y, z: -anchorPointZ)
      .concatenating(transform.core)
      .concatenating(Transform3D(translationX: position.x, y: position.y, z: zPosition))
  }

  var frameAroundBounds: CGRect { bounds.boxed(after: ProjectionTransform(placement)) }

  func fitBounds(to frame: CGRect) {
    var size = frame.standardized.size
    if CATransform3DIsAffine(transform) { size = size.applying(affineTransform().inverted()) }
    bounds.size = CGSize(width: abs(size.width), height: abs(size.height))
    position = CGPoint(
      x: frame.minX + anchorPoint.x * frame.width - transform.m41,
      y: frame.minY + anchorPoint.y * frame.height - transform.m42)
  }

  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    CGPoint(conversion(to: layer).project(Point(point)))
  }
  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    CGPoint(conversion(from: layer).project(Point(point)))
  }
  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect { rect.boxed(after: conversion(to: layer)) }
  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect { rect.boxed(after: conversion(from: layer)) }

  package func conversion(to layer: CALayer?) -> ProjectionTransform {
    toRoot.concatenating(layer?.fromRoot ?? .init())
  }

  private func conversion(from layer: CALayer?) -> ProjectionTransform { layer?.conversion(to: self) ?? fromRoot }

  private var toRoot: ProjectionTransform { ProjectionTransform(inRootsSpace) }

  /// No point lies in a layer that is seen edge-on.
  private var fromRoot: ProjectionTransform {
    toRoot.inverted() ?? ProjectionTransform(Transform2D(translation: Point(-.greatestFiniteMagnitude, 0)))
  }

  private var inRootsSpace: Transform3D {
    guard let superlayer else { return placement }
    let inParent = placement.concatenating(superlayer.sublayerTransform.core.about(superlayer.anchor))
    return (superlayer is CATransformLayer ? inParent : ProjectionTransform(inParent).inSpace).concatenating(
      superlayer.inRootsSpace)
  }
}

extension CGRect {
  fileprivate func boxed(after transform: ProjectionTransform) -> CGRect {
    CGRect(Box(Rect(self)).corners.map(transform.project).reduce(Box.empty) { $0.union(Box(min: $1, max: $1)) }.rect)
  }
}
