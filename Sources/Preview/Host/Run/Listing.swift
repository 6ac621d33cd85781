import LaminaCommand
import LaminaSupport

/// One picture that a project offers.
struct Preview: Sendable {
  var name: String
  let file: String
  let line: Int
  /// Nil if it has not been compiled.
  var code: PreviewCode?
  /// Why it does not compile, or its provider could not tell what views it has.
  var failure: (any Error)?

  /// A blank name is none.
  static func firstName(_ names: String?...) -> String {
    names.compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? "Preview"
  }
}

extension [Preview] {
  /// With no name, it is the first.
  func chosen(by name: String?) throws -> Preview {
    guard let preview = first(where: { name == nil || $0.name == name }) else {
      throw LaminaError(
        "there is no preview \((name ?? "").quoted); there are \(map(\.name.quoted).joined(separator: ", "))")
    }
    return preview
  }
}

/// The previews of a project, in the order of its targets, files and lines, each with a name of its own.
struct Listing {
  let project: Project
  let options: PreviewOptions
  let words: [String]

  /// It compiles only those that are `wanted`. Any other site stands for the previews that its syntax shows.
  func previews(compiling isWanted: (PreviewSite, PreviewTarget) -> Bool) throws -> [Preview] {
    let previews = try project.targets.flatMap { target in
      try self.previews(of: target, compiling: target.sites.filter { isWanted($0, target) }).joined()
    }
    guard !previews.isEmpty else { throw LaminaError("the source has no #Preview and no PreviewProvider") }
    var taken: Set<String> = []
    return previews.map { preview in
      var preview = preview
      preview.name = preview.name.numbered { taken.insert($0).inserted }
      return preview
    }
  }

  /// Those of each of the target's sites. One that a third party's module fails is compiled again without that.
  private func previews(of target: PreviewTarget, compiling wanted: [PreviewSite]) throws -> [[Preview]] {
    let build = try options.drawing.withinTimeout { try Build(wanted, of: target, options: options) }
    var previews = try previews(of: target, in: build, wanted: wanted)
    let unfit = Set(build.unfitModules.values)
    guard !unfit.isEmpty else { return previews }
    let smaller = target.without(unfit)
    let places = target.sites.indices.filter { build.unfitModules[target.sites[$0]] != nil }
    let again = try self.previews(of: smaller, compiling: places.map { smaller.sites[$0] })
    for place in places { previews[place] = again[place] }
    return previews
  }

  private func previews(of target: PreviewTarget, in build: Build, wanted: [PreviewSite]) throws -> [[Preview]] {
    let program = build.library.map { Program(target, library: $0, options: options, words: words) }
    // Asking the program takes as long as drawing does.
    let declarations =
      wanted.allSatisfy(\.isPlain)
      ? wanted.map { Declaration(origin: $0.origin(in: target)) } : try program?.declarations() ?? []
    let wantedSites = Set(wanted)
    var built: [Declaration.Origin: Int] = [:]
    let entries = target.sites.map { site -> (site: PreviewSite, address: Declaration.Address?) in
      guard wantedSites.contains(site), build.failures[site] == nil else { return (site, nil) }
      let origin = site.origin(in: target)
      defer { built[origin, default: 0] += 1 }
      return (site, .init(origin: origin, ordinal: built[origin, default: 0]))
    }
    return try options.map(entries, counting: "providers") { entry, say -> [Preview] in
      let site = entry.site
      var preview = Preview(name: site.usualName, file: target.sources[site.file].path, line: site.line)
      guard let program, let address = entry.address else {
        return site.listedNames.map {
          Preview(name: $0, file: preview.file, line: site.line, failure: build.failures[site])
        }
      }
      let namesakes = declarations.filter { $0.origin == address.origin }
      guard let declaration = namesakes.dropFirst(address.ordinal).first else { return [] }
      let code = PreviewCode(program: program, site: site, declaration: address)
      preview.name = Preview.firstName(declaration.name, site.usualName)
      if declaration.isGroup { return parts(of: preview, in: code, saying: say) }
      preview.code = code
      return [preview]
    }
  }

  private func parts(of whole: Preview, in code: PreviewCode, saying say: @escaping (String) -> Void) -> [Preview] {
    do {
      guard case .parts(let names) = try code.run(for: { .parts(declaration: $0) }, saying: say)
      else {
        throw LaminaError("the provider did not tell its previews")
      }
      return (names.isEmpty ? [nil] : names).enumerated().map { part, name in
        var code = code
        code.part = part
        return Preview(name: Preview.firstName(name, whole.name), file: whole.file, line: whole.line, code: code)
      }
    } catch {
      return [Preview(name: whole.name, file: whole.file, line: whole.line, failure: error)]
    }
  }
}

extension PreviewSite {
  /// Whether one of its previews may have a name, or bear on the number in that name or in its file's.
  func mayConcern(_ name: String, in target: PreviewTarget) -> Bool {
    if FileNames.stem(of: usualName) == FileNames.stem(of: name) { return true }
    guard provider != nil else { return !isPlain }
    return target.slicer.slice(from: roots).places.contains { target[$0].uses.contains(.member("previewDisplayName")) }
  }
}

extension String {
  /// The first of "Name", "Name 2", "Name 3"… that can be claimed.
  func numbered(claim: (String) -> Bool) -> String {
    var name = self
    var number = 1
    while !claim(name) {
      number += 1
      name = "\(self) \(number)"
    }
    return name
  }
}
