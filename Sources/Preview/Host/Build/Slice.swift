import LaminaOutline
import LaminaPrelude

/// The pieces of a target that some previews need.
struct Slice {
  let places: Set<Slicer.Place>
  /// The bodies among them that are left for later.
  let deferred: Set<Slicer.Place>
  /// Those of which something is needed, in order.
  let files: [Int]
  private let dependencies: [Int: Set<Int>]

  /// It joins the slices of single previews, so that each of its pieces is one that some preview needs.
  init(joining slices: some Sequence<Slicer.Selection>, in target: PreviewTarget) {
    places = Set(slices.flatMap(\.places))
    deferred = places.subtracting(slices.flatMap(\.compiled))
    dependencies = target.slicer.dependencies(in: places)
    files = dependencies.keys.sorted()
  }

  /// The file, and all whose declarations may bear on its code, in order.
  func files(seenFrom file: Int) -> [Int] {
    var seen: Set = [file]
    var waiting = [file]
    while let next = waiting.popLast() {
      waiting += dependencies[next, default: []].filter { seen.insert($0).inserted }
    }
    return seen.sorted()
  }

  /// By file, the edits that hand the members of extensions to their classes.
  func forwardingEdits(inModule module: Int, of target: PreviewTarget) -> [Int: [Edit]] {
    let own = places.filter { target.modules[module].files.contains($0.file) }.sorted {
      ($0.file, $0.piece) < ($1.file, $1.piece)
    }
    func piece(_ file: Int, _ index: Int) -> SourceOutline.Piece { target.sources[file].outline.pieces[index] }
    let classes = Dictionary(grouping: own.filter { piece($0.file, $0.piece).classBrace != nil }) {
      piece($0.file, $0.piece).declaredType
    }
    var edits: [Int: [Edit]] = [:]
    var declarations: [Slicer.Place: String] = [:]
    for place in own {
      let member = piece(place.file, place.piece)
      guard let forwarding = member.forwarding, let parent = member.parent,
        case .extending(let path, _) = piece(place.file, parent).role,
        let owner = classes[path.joined(separator: ".")]?.first
      else { continue }
      edits[place.file, default: []].append(forwarding.renaming)
      declarations[owner, default: ""] += forwarding.declaration + "; "
    }
    for (owner, text) in declarations {
      if let brace = piece(owner.file, owner.piece).classBrace {
        edits[owner.file, default: []].append(Edit(range: brace, text: "{ " + text))
      }
    }
    return edits
  }

  /// They leave only what is needed of a file.
  func edits(of source: SourceFile, file: Int, missingModules: Set<String>, unusedModules: Set<String>) -> [Edit] {
    source.outline.pieces.enumerated().compactMap { index, piece in
      let place = Slicer.Place(file: file, piece: index)
      if deferred.contains(place) { return piece.viewBody.map { Edit(range: $0, text: _DeferredBody.code) } }
      return switch piece.role {
      // Nearly every framework brings UIKit's names with it.
      case .importing(let module) where missingModules.contains(module):
        Edit(range: piece.range, text: "public import UIKit")
      case .importing(let module): unusedModules.contains(module) ? Edit(range: piece.range) : nil
      case .directive: nil
      default: places.contains(place) ? nil : Edit(range: piece.range)
      }
    }
  }
}
