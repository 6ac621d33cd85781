import LaminaSupport

/// Shapes the texts of a file that is read once. Keeping them would cost more than it saves, so it keeps only their fonts.
package struct OnceShaper: Sendable {
  private let warnings: Warnings
  private let budget: Budget
  private let registry = FontRegistry.current
  private let choices = FontChooser.Choices(capacity: 64)

  package init(warnings: Warnings, budget: Budget) {
    self.warnings = warnings
    self.budget = budget
  }

  package func shape(_ runs: [TextRun], style: TextStyle) throws -> ShapedText {
    try budget.spend(runs.length, of: .characters, on: "there is too much text")
    return try ShapedText(runs, style: style) {
      FontChooser(font: $0, registry: registry, warnings: warnings, budget: budget, choices: choices)
    }
  }
}
