import LaminaOutline

/// A `#Preview` or a provider, as far as the syntax tells.
struct PreviewSite: Hashable {
  let file: Int
  let line: Int
  /// Nil for a `#Preview`.
  let provider: String?
  /// What its previews are called, unless their code says otherwise.
  let usualName: String
  /// Those of the previews that it plainly has.
  let listedNames: [String]
  /// Whether it is sure to be one preview of that name.
  let isPlain: Bool
  /// Whether it is under a condition that only the compiler can answer.
  let isConditional: Bool
  /// The pieces on its line, and the deferred bodies that it has turned out to show.
  var roots: [Slicer.Place]

  static func all(in source: SourceFile, file: Int, providers: Set<String>) -> [PreviewSite] {
    let pieces = source.outline.pieces
    func site(
      at line: Int, provider: String? = nil, name: String?, displayNames: [String?] = [], isPlain: Bool = false,
      isConditional: Bool
    ) -> PreviewSite {
      let roots = pieces.indices.filter { pieces[$0].lines.contains(line) }.map { Slicer.Place(file: file, piece: $0) }
      let usualName = Preview.firstName(name, source.stem)
      return PreviewSite(
        file: file, line: line, provider: provider, usualName: usualName,
        listedNames: (displayNames.isEmpty ? [nil] : displayNames).map { Preview.firstName($0, usualName) },
        isPlain: isPlain && !isConditional, isConditional: isConditional, roots: roots)
    }
    let sites = source.outline.previewSites.compactMap { found -> PreviewSite? in
      switch found.kind {
      case .macro(let name, let isPlain):
        return site(at: found.line, name: name, isPlain: isPlain, isConditional: found.isConditional)
      case .type(let name, let inheritedTypes, let displayNames):
        guard !providers.isDisjoint(with: inheritedTypes) else { return nil }
        let usualName = Preview.firstName(name.replacing(/_?Previews?$/, with: ""))
        return site(
          at: found.line, provider: name, name: usualName, displayNames: displayNames,
          isConditional: found.isConditional)
      }
    }
    // A mistake in the syntax may have swallowed a preview.
    guard sites.isEmpty, pieces.first?.role == .brokenFile else { return sites }
    return [site(at: 1, name: nil, isConditional: true)]
  }

  func origin(in target: PreviewTarget) -> Declaration.Origin {
    provider.map { .provider(type: $0) } ?? .macro(file: target.sources[file].compiledPath, line: line)
  }
}
