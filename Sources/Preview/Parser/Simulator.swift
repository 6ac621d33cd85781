import LaminaOutline
import SwiftIfConfig
import SwiftSyntax

/// The platform that previews are compiled as: an iOS simulator. What only the compiler can answer is left open.
struct Simulator: BuildConfiguration {
  private struct LeftOpen: Error {}

  private let dialect: Dialect

  init(_ dialect: Dialect) { self.dialect = dialect }

  /// Nil if it depends on more than the platform and the target.
  func value(of condition: some ExprSyntaxProtocol) -> Bool? {
    // A configuration has no way to leave a version open.
    let namesVersion = condition.tokens(viewMode: .sourceAccurate).contains { $0.text == "compiler" }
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

  /// With what stands in the possible clauses of a `#if` in its place.
  func members(in list: MemberBlockItemListSyntax) -> [MemberBlockItemSyntax] {
    list.flatMap { member in
      guard let choice = member.decl.as(IfConfigDeclSyntax.self) else { return [member] }
      return possibleClauses(of: choice).compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }.flatMap(members)
    }
  }

  func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
  func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }
  func isCustomConditionSet(name: String) throws -> Bool {
    // The compiler has features whose names start so.
    guard !name.hasPrefix("$") else { throw LeftOpen() }
    return name == "DEBUG" || dialect.conditions.contains(name)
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
  var languageVersion: VersionTuple { dialect.isSwift6 ? VersionTuple(6, 2) : VersionTuple(5, 10) }
  var compilerVersion: VersionTuple { VersionTuple(6) }
}
