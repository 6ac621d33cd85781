import LaminaCommand
import LaminaOutline
import LaminaPrelude
import LaminaSupport

/// A library with what some previews need of their target, and why the others of them are not in it.
///
/// Each round compiles the slice of the previews that are left. Its errors fail those that need the faulty pieces.
struct Build {
  private(set) var library: String?
  private(set) var failures: [PreviewSite: LaminaError] = [:]

  private let target: Target
  private var sites: [PreviewSite]
  /// Pieces that cannot be compiled here, and that code may do without. Each has the errors that it caused.
  private var dropped: [Slicer.Place: [Diagnostic]] = [:]
  private var missingModules: Set<String> = []
  private var shown: Set<String> = []

  init(_ sites: [PreviewSite], of target: Target) throws {
    self.target = target
    self.sites = sites
    guard !sites.isEmpty else { return }
    let symbols = _MainBundle.declaration + "\n" + AssetSymbols(of: target).source
    while !self.sites.isEmpty, library == nil {
      let slice = slice(from: self.sites.flatMap(\.roots))
      do {
        library = try Compiler(target, texts: texts(of: slice)).library(symbols: symbols)
      } catch let failure as Compiler.Failure {
        let errors = Diagnostic.errors(in: failure.lines, of: target)
        if !drop(for: errors), !fail(for: errors) { failAll(saying: failure.lines) }
      }
    }
  }

  private func slice(from roots: [Slicer.Place]) -> Set<Slicer.Place> {
    target.slicer.slice(from: roots, without: Set(dropped.keys))
  }

  /// By the files' numbers. A file of which nothing is needed has none.
  private func texts(of slice: Set<Slicer.Place>) -> [(file: Int, text: String)] {
    Set(slice.map(\.file)).sorted().map { file in
      let source = target.sources[file]
      let leftOut = source.outline.pieces.indices.filter { index in
        switch source.outline.pieces[index].role {
        case .importing(let module): missingModules.contains(module)
        case .directive: false
        default: !slice.contains(Slicer.Place(file: file, piece: index))
        }
      }
      return (file, source.compiledText(leavingOut: leftOut))
    }
  }

  /// Tells whether there was anything. If the code does need it, the next round says where.
  private mutating func drop(for errors: [Diagnostic]) -> Bool {
    let before = (dropped.count, missingModules.count)
    for error in errors {
      guard let place = error.place else { continue }
      if case .importing(let module) = target[place].role, error.message.hasPrefix("no such module") {
        missingModules.insert(module)
      } else if let outer = target.slicer.foreignExtension(holding: place) {
        let lacksType = place == outer && error.message.hasPrefix("cannot find type")
        let whole = [outer, place].first(where: target.slicer.isImplied) ?? (lacksType ? outer : nil)
        if let whole { dropped[whole, default: []].append(error) }
      }
    }
    return before != (dropped.count, missingModules.count)
  }

  /// Tells whether any preview needs a piece that has an error.
  private mutating func fail(for errors: [Diagnostic]) -> Bool {
    let before = sites.count
    for site in sites {
      let needed = slice(from: site.roots)
      let own = errors.filter { $0.isWithin(needed, of: target) }
      guard let first = own.first else { continue }
      for error in own + droppedErrors(explaining: own) { show(error.lines) }
      failures[site] = LaminaError("the source does not compile: \(first.summary)" + hint(for: own))
    }
    sites.removeAll { failures[$0] != nil }
    return sites.count < before
  }

  private mutating func failAll(saying lines: [String]) {
    show(lines)
    for site in sites { failures[site] = LaminaError("the source does not compile") }
    sites = []
  }

  /// Those of the dropped extensions that would have declared something which the errors name.
  private func droppedErrors(explaining errors: [Diagnostic]) -> [Diagnostic] {
    let messages = errors.map(\.message).joined()
    return dropped.filter { place, _ in
      let pieces = target.sources[place.file].outline.pieces
      var names = (pieces.filter { $0.parent == place.piece } + [target[place]]).flatMap(\.names).map(\.rawValue)
      if case .extending(_, let conformances) = target[place].role { names += conformances }
      return names.contains { messages.contains("'\($0)'") }
    }
    .flatMap(\.value).sorted { $0.summary < $1.summary }
  }

  private func hint(for errors: [Diagnostic]) -> String {
    let imported = errors.compactMap(\.file).flatMap { target.sources[$0].outline.importedModules }
    let missing = missingModules.intersection(imported).sorted()
    return missing.isEmpty ? "" : "; there is no such module as \(missing.map(\.quoted).joined(separator: " or "))"
  }

  /// Many previews may need one faulty piece.
  private mutating func show(_ lines: [String]) {
    guard shown.insert(lines.joined()).inserted else { return }
    for line in lines where !line.isEmpty { printError(line) }
  }
}
