package import Lamina

/// The view whose own layer a layer is.
package protocol LayerOwner: AnyObject {
  func layOut()
  func draw(in context: CGContext)
  /// What it shows over its background, in the coordinates of its bounds.
  func content() -> Layer?
}
