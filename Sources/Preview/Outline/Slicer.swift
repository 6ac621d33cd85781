/// Finds the pieces of a target's files that some of them need. It goes by names, so it may find too many, never too few.
package struct Slicer {
  package struct Place: Hashable, Sendable {
    package let file: Int
    package let piece: Int

    package init(file: Int, piece: Int) {
      self.file = file
      self.piece = piece
    }
  }

  private typealias Piece = SourceOutline.Piece
  private typealias Word = SourceOutline.Word

  /// A private name is one only within its file.
  private struct Key: Hashable {
    let word: Word
    let file: Int?
  }

  private let module: String
  private let files: [[Piece]]
  private let ownTypes: Set<String>
  private var answers: [Key: [Place]] = [:]
  /// What comes with a piece, whatever it names.
  private var companions: [Place: [Place]] = [:]

  package init(_ outlines: [SourceOutline], module: String) {
    self.module = module
    files = outlines.map(\.pieces)
    ownTypes = Set(files.joined().compactMap { if case .type(let name) = $0.role { name } else { nil } })
    for (file, pieces) in files.enumerated() {
      for index in pieces.indices { enter(Place(file: file, piece: index)) }
    }
  }

  /// The roots, and all that they need. Nothing is needed for the sake of a piece that is `dropped`.
  package func slice(from roots: [Place], without dropped: Set<Place> = []) -> Set<Place> {
    var slice: Set<Place> = []
    var asked: Set<Key> = []
    var waiting = roots + (answers[Key(word: .implied, file: nil)] ?? [])
    while let place = waiting.popLast() {
      let piece = self[place]
      let parent = piece.parent.map { Place(file: place.file, piece: $0) }
      guard !dropped.contains(place), parent.map(dropped.contains) != true, slice.insert(place).inserted else {
        continue
      }
      waiting += (parent.map { [$0] } ?? []) + (companions[place] ?? [])
      for word in words(usedBy: piece) {
        for key in [Key(word: word, file: nil), Key(word: word, file: place.file)] where asked.insert(key).inserted {
          waiting += answers[key] ?? []
        }
      }
    }
    return slice
  }

  /// The extension of another module's type that a piece is or lies in. Code may well compile without it.
  package func foreignExtension(holding place: Place) -> Place? {
    let outer = Place(file: place.file, piece: self[place].parent ?? place.piece)
    guard case .extending(let path, _) = self[outer].role, !isOwn(path) else { return nil }
    return outer
  }

  /// Whether a piece is in every slice, only because code need not name what it declares.
  package func isImplied(_ place: Place) -> Bool { answers[Key(word: .implied, file: nil)]?.contains(place) == true }

  private subscript(place: Place) -> Piece { files[place.file][place.piece] }

  /// What follows the module's own name is no member.
  private func words(usedBy piece: Piece) -> [Word] {
    let qualified = piece.uses.contains(.plain(module)) ? piece.uses.map { $0.rawValue.trimmingPrefix(".") } : []
    return piece.uses + qualified.map { .plain(String($0)) } + [.implied]
  }

  private func isOwn(_ path: [String]) -> Bool { path.first.map(ownTypes.contains) == true }

  private mutating func enter(_ place: Place) {
    let piece = self[place]
    var names = piece.names
    switch piece.role {
    case .extending(let path, let conformances):
      names += enterExtension(place, of: path, conformances: conformances)
    case .operator(let operandTypes) where operandTypes.contains(where: ownTypes.contains):
      names = operandTypes.filter(ownTypes.contains).map(Word.plain)
    default:
      break
    }
    // The extension of one of the target's own types comes with that type, as a whole.
    if let parent = piece.parent, case .extending(let path, _) = files[place.file][parent].role, isOwn(path) { return }
    for name in names { answers[Key(word: name, file: piece.isPrivate ? place.file : nil), default: []].append(place) }
  }

  /// Returns the names that call for all of it.
  private mutating func enterExtension(_ place: Place, of path: [String], conformances: [String]) -> [Word] {
    let pieces = files[place.file]
    guard let name = path.last, isOwn(path) || !conformances.isEmpty else { return [] }
    // What meets a protocol's requirements may stand in another extension.
    let related = pieces.indices.filter { index in
      guard let parent = pieces[index].parent, case .extending(path, _) = pieces[parent].role else { return false }
      return true
    }
    companions[place] = related.map { Place(file: place.file, piece: $0) }
    if isOwn(path) || path.count > 1 { return [.plain(name)] }
    return conformances.map { ownTypes.contains($0) ? .plain($0) : .implied }
  }
}
