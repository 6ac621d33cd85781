import LaminaGeometry

/// The element whose gradient or pattern `context-fill` and `context-stroke` borrow. The paint stays where it is on that.
final class PaintOwner {
  let toRoot: Transform2D
  var box: Box
  var hasLent = false

  init(toRoot: Transform2D, box: Box) {
    self.toRoot = toRoot
    self.box = box
  }
}
