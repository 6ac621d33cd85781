import LaminaRuntime

/// Highlights the cell that a finger rests on.
@MainActor final class CellPress {
  private var highlight: ((Bool) -> Void)?
  private var count = 0

  /// A finger that only starts a scroll highlights nothing.
  private static let delay = 0.15

  func begin(_ highlight: @escaping (Bool) -> Void) {
    end()
    let number = count
    Device.current.clock.after(Self.delay) { [self] in
      guard count == number else { return }
      self.highlight = highlight
      highlight(true)
    }
  }

  func end() {
    count += 1
    highlight?(false)
    highlight = nil
  }
}
