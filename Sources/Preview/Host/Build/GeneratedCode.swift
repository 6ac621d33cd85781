import LaminaPrelude

/// What is compiled with a module's own files: its bundles and strings, its asset symbols, and stand-ins for types that are lacking.
struct GeneratedCode {
  static let stem = "GeneratedAssetSymbols"

  private let fixed: String
  private let symbols: [String: String]
  /// Their declarations, by their names.
  var standIns: [String: String] = [:]

  init(for module: Module, in target: PreviewTarget) {
    let sources = target.sources[module.files]
    let assets = AssetSymbols(of: module, sources: sources)
    let bundles = _Bundles.declarations(inModule: module.name, hasOwnBundle: module.hasOwnBundle)
    let strings = StringSymbols(of: module, sources: sources)
    fixed = [bundles, _Strings.declarations, assets.source, strings.source].joined(separator: "\n")
    symbols = assets.kinds.merging(strings.declarations, uniquingKeysWith: +)
  }

  /// Its imports are public, since a plain one is an error if another file has an `internal import`.
  var text: String {
    (["public import SwiftUI", fixed] + standIns.sorted { $0.key < $1.key }.map(\.value)).joined(separator: "\n")
  }

  /// They stand for as much of it as a file's object depends on.
  func lines(usedBy source: SourceFile) -> String {
    let assets = symbols.filter { source.outline.usedMembers.contains($0.key) }.map { $0.key + $0.value }
    let types = standIns.filter { source.uses(.plain($0.key)) }.values
    return (assets + types).sorted().joined(separator: "\n")
  }
}
