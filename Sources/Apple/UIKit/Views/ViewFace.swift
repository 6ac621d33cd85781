package import Lamina

/// What SwiftUI draws for a view, so that a control is drawn in one place for both frameworks.
@MainActor package protocol ViewFace: AnyObject {
  var wrapsText: Bool { get }

  /// Nil offers no width.
  func size(offering width: CGFloat?) -> CGSize
  /// In the coordinates of the view's bounds.
  func layer() -> Layer
}

/// SwiftUI lies above UIKit, and declares the conformances.
@MainActor package protocol DrawnBySwiftUI: UIView {
  func makeFace() -> any ViewFace
}

/// It stands for something of the system's that cannot be drawn, and makes the picture partial.
package final class PlaceholderView: UIView {
  package var label = ""
}
