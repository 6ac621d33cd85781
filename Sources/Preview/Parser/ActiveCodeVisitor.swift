import SwiftSyntax

/// It skips the code that is for other platforms and configurations.
class ActiveCodeVisitor: SyntaxVisitor {
  let simulator: Simulator

  init(_ simulator: Simulator) {
    self.simulator = simulator
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    for clause in simulator.possibleClauses(of: node) { clause.elements.map { walk($0) } }
    return .skipChildren
  }
}

extension SyntaxProtocol {
  /// In UTF-8 bytes, without the spaces and comments around it.
  var byteRange: Range<Int> {
    let start = positionAfterSkippingLeadingTrivia.utf8Offset
    return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
  }
}
