internal import LaminaRuntime
private import LaminaTesting
public import SwiftUI

/// A view on a device's screen, in which a test takes steps and looks at what shows. It runs as in a preview.
@MainActor public final class RunningView {
  fileprivate let still: ViewStill
  fileprivate let film: Film

  /// It returns once the view is at rest. `assets` are as for `assertSnapshot`.
  public init(
    _ view: @autoclosure () throws -> some SwiftUI.View, on device: SnapshotDevice = SnapshotDevice(),
    scale: CGFloat = 1,
    assets: [String] = []
  ) throws {
    still = ViewStill(
      variant: try device.variant(), scale: scale, time: nil, assets: assets, onWarning: Device.current.onWarning)
    film = try still.film(of: view)
    try perform()
  }

  /// Takes steps as `--do` spells them, such as `tap "Add"`, and returns once the view is at rest.
  public func perform(_ steps: String...) throws { try perform(steps) }

  /// The same for a list.
  public func perform(_ steps: [String]) throws {
    let taker = StepTaker(in: film.window)
    try film.run {
      try steps.map(UserStep.init).forEach(taker.take)
      try taker.rest()
    }
  }

  /// What is on the screen, as `--tree` gives it.
  public var tree: ViewTree { ViewTree(film.run { AccessibilityNode(film.window.tree) }) }
}

/// Throws unless the screen, as it is now, matches its reference picture.
@MainActor public func assertSnapshot(
  _ view: RunningView, named name: String, threshold: Double = 0, folder: String? = nil, record: Bool? = nil,
  file: String = #filePath, line: Int = #line
) throws {
  try LaminaTesting.assertSnapshot(
    view.still.pixels(of: view.film), named: name, tolerance: Tolerance(threshold: threshold), folder: folder,
    record: record, file: file, line: line)
}
