import Foundation
import Lamina
import LaminaCommand
import LaminaRuntime
import SwiftUI

/// Keeps a preview running, and carries out the supervisor's orders until there are no more.
@MainActor final class Performer {
  private let film: Film
  private let projector: Projector
  private let pictureFile: String
  /// How far what a repeated touch is aimed at has moved.
  private var correction = Point.zero

  private var window: SwiftUI.Window { film.window }
  private var taker: StepTaker { StepTaker(in: window) }

  init(_ film: Film, drawing: DrawingOptions, folder: String) {
    var options = drawing.rendering
    options.compression = .fast
    self.film = film
    projector = Projector(scale: drawing.scale, options: options)
    pictureFile = Files.join(folder, Showing.pictureName)
  }

  func serve() throws -> Never {
    while let order: Order = try Reporter.receive() { Reporter.send(.replied(.showed(try perform(order)))) }
    Reporter.end(with: .failed("there are no more orders"))
  }

  private func perform(_ order: Order) throws -> Showing {
    var showing = Showing()
    try window.device.running {
      try taker.wait(0)
      for move in order.moves where showing.problem == nil {
        do { showing.moves.append(try perform(move)) } catch { showing.problem = "\(error)" }
        Reporter.send(.running)
      }
      if order.wantsTree { showing.tree = AccessibilityNode(window.tree) }
    }
    Reporter.send(.drawing)
    let frame = film.frame
    _ = try film.scene(of: [frame])
    if let png = try projector.png(of: frame.layer, size: frame.size, on: film.systemBackground) {
      try Data(png).write(to: URL(filePath: pictureFile))
      showing.hasNewPicture = true
    }
    showing.size = [frame.size.width, frame.size.height]
    return showing
  }

  /// Returns it as it is to be repeated.
  private func perform(_ move: Move) throws -> Move {
    switch move {
    case .wait(let seconds): try taker.wait(seconds)
    case .rest: try taker.rest()
    case .step(let text): try taker.take(UserStep(text))
    case .press(let x, let y, let landmark): return try press(at: Point(x, y), near: landmark)
    case .move(let x, let y):
      let point = Point(x, y) + correction
      try window.perform { window.finger.move(to: point) }
      return .move(x: point.x, y: point.y)
    case .lift: try window.perform(window.finger.lift)
    case .wheel(let x, let y, let dx, let dy): window.nudge(at: Point(x, y), by: Point(dx, dy))
    case .type(let text): for character in text { _ = try window.perform { window.type(character) } }
    case .back: _ = try window.perform(window.goBack)
    }
    return move
  }

  private func press(at given: Point, near landmark: Move.Landmark?) throws -> Move {
    correction =
      landmark.flatMap { old in window.origin(ofLandmark: old.label).map { $0 - Point(old.x, old.y) } } ?? .zero
    let point = given + correction
    let found = window.landmark(at: point).map { Move.Landmark(label: $0.label, x: $0.origin.x, y: $0.origin.y) }
    try window.perform { window.finger.press(at: point) }
    return .press(x: point.x, y: point.y, near: found)
  }
}
