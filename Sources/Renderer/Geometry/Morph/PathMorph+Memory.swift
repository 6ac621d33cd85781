import LaminaSupport

extension PathMorph {
  private struct Request: Hashable {
    let source, target: Path
    let startOffset: Double?
    let reversed: Bool?
    let cutsPieces: Bool

    func hash(into hasher: inout Hasher) {
      for path in [source, target] {
        hasher.combine(path.points.count)
        for point in path.points.prefix(4) + path.points.suffix(4) { hasher.combine(point) }
      }
    }
  }

  /// Weighed in points. Every frame of an animation asks for the same matches, wherever its paths come from.
  private static let matches = Cache<Request, PathMorph>(capacity: 500_000)

  /// A match that is made once for as long as it is in use.
  package static func remembered(
    from source: Path, to target: Path, startOffset: Double? = nil, reversed: Bool? = nil, cutsPieces: Bool = true
  ) -> PathMorph {
    let request = Request(
      source: source, target: target, startOffset: startOffset, reversed: reversed, cutsPieces: cutsPieces)
    return matches.value(for: request, weight: source.points.count + target.points.count + 16) {
      PathMorph(from: source, to: target, startOffset: startOffset, reversed: reversed, cutsPieces: cutsPieces)
    }
  }
}
