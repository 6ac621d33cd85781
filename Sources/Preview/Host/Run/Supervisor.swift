import Lamina
import LaminaCommand

/// Compiles a project, has workers draw its previews, and puts their pictures in place. It runs none of the project's
/// code itself.
struct Supervisor {
  let options: PreviewOptions
  let words: [String]

  /// Tells whether every preview succeeded. `note` hears of every file that the pictures depend on.
  func run(noting note: @escaping (String) -> Void) throws -> Bool {
    for input in options.inputs where !Files.isFolder(input) { note(input) }
    defer { options.inputs.forEach(note) }
    let project = try Project(options, noting: note)
    // Writing the picture may change these, so they are looked at afterwards.
    defer { if options.watches { project.surroundings.forEach(note) } }
    let listing = Listing(project: project, options: options, words: words)
    guard let destination = options.destination else { return list(try previews(of: listing) { !$0.isPlain }) }

    let pictures = try options.map(choose(from: listing, for: destination)) { choice, say in
      Self.reportingFailure(of: choice.preview.name, to: say) {
        try StagedPicture(drawing: choice.preview, for: choice.destination, options: options, saying: say)
      }
    }
    let drawn = pictures.compactMap { $0 }
    // Only now is it known what all of them have read.
    try Self.check(outputs: drawn.flatMap(\.outputs))
    let placed = drawn.count { picture in
      Self.reportingFailure(of: picture.name) { try picture.place(options: options) } != nil
    }
    return placed == pictures.count
  }

  private func previews(of listing: Listing, compiling isWanted: (PreviewSite) -> Bool) throws -> [Preview] {
    let previews = try listing.previews { site, _ in isWanted(site) }
    guard !previews.isEmpty else { throw LaminaError("the source has no #Preview and no PreviewProvider") }
    return previews
  }

  /// Those that may be the one that is asked for, or all if each gets a file.
  private func candidates(in listing: Listing, namesFiles: Bool) throws -> [Preview] {
    if let name = options.name { return try listing.previews { $0.mayConcern(name, in: $1) } }
    // A site under a condition may turn out to have no preview.
    var hasOne = false
    return try previews(of: listing) { site in
      defer { hasOne = hasOne || !site.isConditional }
      return namesFiles || !hasOne
    }
  }

  private func list(_ previews: [Preview]) -> Bool {
    for preview in previews {
      if let failure = preview.failure {
        printError(Self.message(failure, of: preview.name))
      } else {
        print(preview.name)
      }
    }
    return previews.allSatisfy { $0.failure == nil }
  }

  private func choose(from listing: Listing, for destination: Destination) throws
    -> [(preview: Preview, destination: Destination)]
  {
    func isWanted(_ preview: Preview) -> Bool { options.name == nil || preview.name == options.name }
    let placeholder = PreviewOptions.namePlaceholder
    let namesFiles = destination.firstPath.contains(placeholder)
    let previews = try candidates(in: listing, namesFiles: namesFiles)
    let files = FileNames.distinct(for: previews.map(\.name))
    let chosen = zip(previews, files).filter { isWanted($0.0) }.prefix(namesFiles ? .max : 1)
    if chosen.isEmpty, let name = options.name {
      _ = list(previews.filter { $0.failure != nil })
      throw LaminaError(
        "there is no preview \(name.quoted); there are \(previews.map(\.name.quoted).joined(separator: ", "))")
    }
    return chosen.map { preview, file in (preview, destination.renamed { $0.replacing(placeholder, with: file) }) }
  }

  private static func check(outputs: [String]) throws {
    var seen: Set<String> = []
    for output in outputs {
      try Inputs.check(output: output)
      guard seen.insert(output).inserted else {
        throw LaminaError("two previews would both write \(output); keep the name and the frame's number apart in OUT")
      }
    }
  }

  /// Nil if it fails, which does not stop the other previews.
  private static func reportingFailure<Value>(
    of name: String, to say: (String) -> Void = { printError($0) }, _ body: () throws -> Value
  ) -> Value? {
    do {
      return try body()
    } catch {
      say(message(error, of: name))
      return nil
    }
  }

  private static func message(_ error: any Error, of name: String) -> String { "lamina: \(name.quoted): \(error)" }
}
