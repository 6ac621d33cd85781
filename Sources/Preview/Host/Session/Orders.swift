import SwiftUI

/// Something that happens to a running preview.
enum Move: Codable, Sendable {
  /// What a touch has come down on, and where that was.
  struct Landmark: Codable {
    let label: String
    let x, y: Double
  }

  case wait(seconds: Double)
  case rest
  case step(text: String)
  case press(x: Double, y: Double, near: Landmark?)
  case move(x: Double, y: Double)
  case lift
  case wheel(x: Double, y: Double, dx: Double, dy: Double)
  case type(text: String)
  case back
}

/// What the supervisor asks of a worker that keeps running.
struct Order: Codable {
  let moves: [Move]
  var wantsTree = false
}

/// How the preview is after an order.
struct Showing: Codable {
  /// Those that were made, as they are to be repeated.
  var moves: [Move] = []
  /// Why the next one could not be.
  var problem: String?
  var hasNewPicture = false
  /// The width and the height, in points.
  var size: [Double] = []
  var tree: AccessibilityNode?

  /// In the session's folder.
  static let pictureName = "picture.png"
}
