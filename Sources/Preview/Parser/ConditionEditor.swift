import LaminaOutline
import SwiftSyntax

/// Finds the tests of the platform in `#if` conditions, and gives the simulator's answers in their places. No flag of
/// the compiler does that. The rest of each condition is left to the compiler.
final class ConditionEditor: SyntaxVisitor {
  private(set) var edits: [SourceOutline.Edit] = []

  override func visit(_ clause: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
    if let condition = clause.condition {
      edits += Self.edits(in: Syntax(condition))
    }
    return .visitChildren
  }

  private static func edits(in node: Syntax) -> [SourceOutline.Edit] {
    guard let call = node.as(FunctionCallExprSyntax.self) else {
      return node.children(viewMode: .sourceAccurate).flatMap(edits)
    }
    guard Simulator.platformTests.contains(call.calledExpression.trimmedDescription), !call.hasError,
      let value = Simulator().value(of: call)
    else { return [] }
    let range = call.trimmedRange.lowerBound.utf8Offset..<call.trimmedRange.upperBound.utf8Offset
    return [SourceOutline.Edit(range: range, text: literal(value, replacing: call.trimmedDescription))]
  }

  /// It is as long as the original and has its line breaks, so that what follows stays in its line and column. The
  /// brackets keep the spaces from changing what an operator beside it means.
  private static func literal(_ value: Bool, replacing original: String) -> String {
    let start = "(\(value)"
    let lines = original.dropLast().split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let blanks = lines.map { String(repeating: " ", count: $0.utf8.count) }
    let padded = [start + blanks[0].dropFirst(start.count)] + blanks.dropFirst()
    return padded.joined(separator: "\n") + ")"
  }
}
