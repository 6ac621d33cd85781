internal import Lamina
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

  var frameAroundBounds: CGRect {
    let corners = Box(Rect(bounds)).corners.map(ProjectionTransform(placement).project)
    let box = corners.reduce(Box.empty) { $0.union(Box(min: $1, max: $1)) }
    return CGRect(box.rect)
  }

  func fitBounds(to frame: CGRect) {
    var size = frame.standardized.size
    if CATransform3DIsAffine(transform) { size = size.applying(affineTransform().inverted()) }
    bounds.size = CGSize(width: abs(size.width), height: abs(size.height))
    position = CGPoint(
      x: frame.minX + anchorPoint.x * frame.width - transform.m41,
      y: frame.minY + anchorPoint.y * frame.height - transform.m42)
  }

  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint { point.applying(conversion(to: layer)) }
  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint { point.applying(conversion(from: layer)) }
  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect { rect.applying(conversion(to: layer)) }
  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect { rect.applying(conversion(from: layer)) }

  package func conversion(to layer: CALayer?) -> CGAffineTransform {
    toRoot.concatenating(layer?.toRoot.inverted() ?? .identity)
  }

  private func conversion(from layer: CALayer?) -> CGAffineTransform {
    layer?.conversion(to: self) ?? toRoot.inverted()
  }

  private var toRoot: CGAffineTransform {
    let toParent = CATransform3DGetAffineTransform(CATransform3D(placement))
    return toParent.concatenating(superlayer?.toRoot ?? .identity)
  }
}
