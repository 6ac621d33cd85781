import SwiftIfConfig
import SwiftSyntax

/// The platform that previews are compiled as: an iOS simulator. What only the compiler can answer is left open.
struct Simulator: BuildConfiguration {
  private struct LeftOpen: Error {}

  /// The functions of a condition that this answers and the compiler would answer otherwise.
  static let platformTests = ["os", "targetEnvironment"]

  /// Nil if it depends on more than the platform.
  func value(of condition: some ExprSyntaxProtocol) -> Bool? {
    // A configuration has no way to leave a version open.
    let namesVersion = condition.tokens(viewMode: .sourceAccurate).contains { ["swift", "compiler"].contains($0.text) }
    let result = IfConfigRegionState.evaluating(condition, in: self)
    let hasFailed = result.diagnostics.contains { $0.diagMessage.severity == .error }
    return namesVersion || hasFailed ? nil : result.state == .active
  }

  /// The clauses of which the compiler may choose one.
  func possibleClauses(of node: IfConfigDeclSyntax) -> [IfConfigClauseSyntax] {
    var possible: [IfConfigClauseSyntax] = []
    for clause in node.clauses {
      let value = clause.condition.flatMap { self.value(of: $0) }
      if value != false { possible.append(clause) }
      if value == true { break }
    }
    return possible
  }

  func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
  func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }

  func isCustomConditionSet(name: String) throws -> Bool {
    guard name == "DEBUG" else { throw LeftOpen() }
    return true
  }

  func hasFeature(name: String) throws -> Bool { throw LeftOpen() }
  func hasAttribute(name: String) throws -> Bool { throw LeftOpen() }
  func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) throws -> Bool { throw LeftOpen() }
  func isActiveTargetArchitecture(name: String) throws -> Bool { throw LeftOpen() }
  func isActiveTargetRuntime(name: String) throws -> Bool { throw LeftOpen() }
  func isActiveTargetPointerAuthentication(name: String) throws -> Bool { throw LeftOpen() }
  func isActiveTargetObjectFormat(name: String) throws -> Bool { throw LeftOpen() }

  var targetPointerBitWidth: Int { Int.bitWidth }
  var targetAtomicBitWidths: [Int] { [8, 16, 32, 64, 128] }
  var endianness: Endianness { .little }
  var languageVersion: VersionTuple { VersionTuple(5) }
  var compilerVersion: VersionTuple { VersionTuple(6) }
}
