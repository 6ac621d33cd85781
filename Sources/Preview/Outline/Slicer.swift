/// Finds the pieces of some modules' files that some of them need. It goes by names, so it may find too many, never too
/// few.
package struct Slicer {
  package struct Place: Hashable, Sendable {
    package let file: Int
    package let piece: Int

    package init(file: Int, piece: Int) {
      self.file = file
      self.piece = piece
    }
  }

  package struct Selection: Sendable {
    package let places: Set<Place>
    /// All of them but the bodies that are deferred.
    package let compiled: Set<Place>
  }

  package struct Module {
    let name: String
    let files: Range<Int>
    let imports: [Int]

    /// `imports` are all the other modules that it can see, directly or not.
    package init(name: String, files: Range<Int>, imports: [Int]) {
      self.name = name
      self.files = files
      self.imports = imports
    }
  }

  private typealias Piece = SourceOutline.Piece
  private typealias Word = SourceOutline.Word

  private struct Key: Hashable {
    /// A private name is one only within its file.
    enum Scope: Hashable {
      case file(Int)
      case module(Int)
    }

    let word: Word
    let scope: Scope
  }

  private let modules: [Module]
  private let moduleOfFile: [Int]
  private let files: [[Piece]]
  private let ownTypes: [OwnTypes]
  private var answers: [Key: [Place]] = [:]
  /// The members that are needed only if their type is too, with its name.
  private var owners: [Place: Word] = [:]
  /// What comes with a piece, whatever it names.
  private var companions: [Place: [Place]] = [:]

  /// The files of each module follow those of the last.
  package init(_ outlines: [SourceOutline], modules: [Module]) {
    self.modules = modules
    moduleOfFile = modules.indices.flatMap { module in modules[module].files.map { _ in module } }
    files = outlines.map(\.pieces)
    ownTypes = modules.map { OwnTypes(in: outlines[$0.files]) }
    for (file, pieces) in files.enumerated() {
      for index in pieces.indices { enter(Place(file: file, piece: index)) }
    }
  }

  /// The roots, and all that they need. Nothing is needed for the sake of a piece that is `dropped`.
  ///
  /// The bodies of views that only distant screens have are deferred, and need nothing either.
  package func slice(from roots: [Place], without dropped: Set<Place> = []) -> Selection {
    var places: Set<Place> = []
    var deferred: Set<Place> = []
    var asked: Set<Key> = []
    var named: Set<Word> = []
    var awaitingOwner: [Word: [Place]] = [:]
    var waiting = roots

    func ask(_ keys: [Key]) {
      for key in keys where asked.insert(key).inserted {
        if named.insert(key.word).inserted { waiting += awaitingOwner[key.word] ?? [] }
        for answer in answers[key] ?? [] {
          if let owner = owners[answer], !named.contains(owner) {
            awaitingOwner[owner, default: []].append(answer)
          } else {
            waiting.append(answer)
          }
        }
      }
    }

    func follow(isDistant: Bool) {
      while let place = waiting.popLast() {
        let parent = parent(of: place)
        guard !dropped.contains(place), parent.map(dropped.contains) != true, places.insert(place).inserted else {
          continue
        }
        waiting += (parent.map { [$0] } ?? []) + (companions[place] ?? [])
        let piece = self[place]
        if isDistant, piece.viewBody != nil {
          deferred.insert(place)
        } else {
          ask(keys(for: isDistant ? piece.uses : piece.uses.subtracting(piece.distantUses), at: place))
        }
      }
    }

    follow(isDistant: false)
    for place in places where !self[place].distantUses.isEmpty { ask(keys(for: self[place].uses, at: place)) }
    follow(isDistant: true)
    return Selection(places: places, compiled: places.subtracting(deferred))
  }

  /// For each file of a slice, the files whose declarations its own code may name, or clash with.
  package func dependencies(in slice: Set<Place>) -> [Int: Set<Int>] {
    var extensions: [Word: Set<Int>] = [:]
    for place in slice {
      if let owner = owners[place] { extensions[owner, default: []].insert(place.file) }
    }
    var found: [Int: Set<Int>] = [:]
    for (file, places) in Dictionary(grouping: slice, by: \.file) {
      let keys = Set(places.flatMap { self.keys(for: self[$0].uses.union(self[$0].names), at: $0) })
      let answers = keys.flatMap { self.answers[$0] ?? [] }.filter { owners[$0] == nil && slice.contains($0) }
      found[file] = Set(answers.map(\.file) + keys.flatMap { extensions[$0.word] ?? [] })
    }
    return found
  }

  /// The extension of another module's type that a piece is or lies in. Code may well compile without it.
  package func foreignExtension(holding place: Place) -> Place? {
    let outer = parent(of: place) ?? place
    guard case .extending(let path, _) = self[outer].role, !types(around: place).has(path) else { return nil }
    return outer
  }

  /// Whether a piece is in every slice, only because code need not name what it declares.
  package func isImplied(_ place: Place) -> Bool {
    answers[Key(word: .implied, scope: .module(moduleOfFile[place.file]))]?.contains(place) == true
  }

  private subscript(place: Place) -> Piece { files[place.file][place.piece] }

  private func parent(of place: Place) -> Place? { self[place].parent.map { Place(file: place.file, piece: $0) } }

  private func types(around place: Place) -> OwnTypes { ownTypes[moduleOfFile[place.file]] }

  private func keys(for uses: Set<Word>, at place: Place) -> [Key] {
    let piece = self[place]
    let own = moduleOfFile[place.file]
    // Any module may meet a protocol's requirements.
    let visible = piece.isProtocol ? Array(modules.indices) : [own] + modules[own].imports
    var words = uses + [.implied]
    // What follows a module's name is no member.
    if visible.contains(where: { uses.contains(.plain(modules[$0].name)) }) {
      words += uses.map { .plain(String($0.rawValue.trimmingPrefix("."))) }
    }
    let scopes = [Key.Scope.file(place.file)] + visible.map(Key.Scope.module)
    return scopes.flatMap { scope in words.map { Key(word: $0, scope: scope) } }
  }

  private mutating func enter(_ place: Place) {
    let piece = self[place]
    let types = types(around: place)
    var names = piece.names
    var isPrivate = piece.isPrivate
    switch piece.role {
    case .extending(let path, let conformances) where !types.has(path):
      names += enterForeignExtension(place, of: path, conformances: conformances)
    case .extending(let path, let conformances) where !conformances.isEmpty:
      names += path.suffix(1).map(Word.plain)
    case .operator(let operandTypes) where operandTypes.contains(where: { types.has([$0]) }):
      names = operandTypes.filter { types.has([$0]) }.map(Word.plain)
    default:
      break
    }
    if let parent = parent(of: place), let owner = types.name(declaredOrExtendedBy: self[parent]) {
      if types.mayNeedUnnamed(piece, of: owner) {
        names = [.plain(owner)] + (types.lentProtocols.contains(owner) ? names : [])
        isPrivate = self[parent].isPrivate && self[parent].role == .type(name: owner)
      } else {
        owners[place] = .plain(owner)
      }
    }
    let scope: Key.Scope = isPrivate ? .file(place.file) : .module(moduleOfFile[place.file])
    for name in names { answers[Key(word: name, scope: scope), default: []].append(place) }
  }

  /// Returns the names that call for all of it.
  private mutating func enterForeignExtension(_ place: Place, of path: [String], conformances: [String]) -> [Word] {
    let pieces = files[place.file]
    guard let name = path.last, !conformances.isEmpty else { return [] }
    // What meets a protocol's requirements may stand in another extension.
    let related = pieces.indices.filter { index in
      guard let parent = pieces[index].parent, case .extending(path, _) = pieces[parent].role else { return false }
      return true
    }
    companions[place] = related.map { Place(file: place.file, piece: $0) }
    if path.count > 1 { return [.plain(name)] }
    let types = types(around: place)
    let hasForeign = conformances.contains { !types.has([$0]) }
    return types.withAncestors(conformances).map(Word.plain) + (hasForeign ? [.implied] : [])
  }
}
