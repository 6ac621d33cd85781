internal import Lamina

extension CALayer {
  /// In the coordinates of its bounds.
  var anchor: Point { Rect(bounds).point(x: anchorPoint.x, y: anchorPoint.y) }

  /// From the coordinates of its bounds to its parent's.
  var placement: Transform3D {
    Transform3D(translationX: -anchor.x, y: -anchor.y, z: -anchorPointZ).concatenating(transform.core)
      .concatenating(Transform3D(translationX: position.x, y: position.y, z: zPosition))
  }

  var projection: LaminaGeometry.ProjectionTransform { LaminaGeometry.ProjectionTransform(placement) }

  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    point.applying(toRoot).applying(layer?.toRoot.inverted() ?? .identity)
  }
  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    layer?.convert(point, to: self) ?? point.applying(toRoot.inverted())
  }
  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.applying(toRoot.concatenating(layer?.toRoot.inverted() ?? .identity))
  }
  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    layer?.convert(rect, to: self) ?? rect.applying(toRoot.inverted())
  }

  private var toRoot: CGAffineTransform {
    CATransform3DGetAffineTransform(CATransform3D(placement)).concatenating(superlayer?.toRoot ?? .identity)
  }
}

extension [CALayer] {
  /// From back to front. Ties keep their order.
  var inOrderOfDepth: [CALayer] { sorted { $0.zPosition < $1.zPosition } }
}
