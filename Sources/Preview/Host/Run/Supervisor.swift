import Lamina
import LaminaCommand
import LaminaDevices

/// Compiles a project, has workers draw its previews, and puts their pictures in place. It runs none of the project's
/// code itself.
struct Supervisor {
  let options: PreviewOptions
  let words: [String]
  let steps: [UserStep]

  /// Tells whether every preview succeeded. `note` hears of every file that the pictures depend on.
  func run(noting note: @escaping (String) -> Void) throws -> Bool {
    let outcomes = try withListing(noting: note) { listing in
      options.onlyLists
        ? list(options.shard.share(of: try listing.previews { _, _ in false }))
        : try draw(options.shard.share(of: choose(from: listing)))
    }
    if let report = options.report { try Gallery(outcomes, at: report).write() }
    if options.printsJSON { print(try Outcome.json(of: outcomes)) }
    return outcomes.allSatisfy { $0.status != .failed }
  }

  /// All of them. Only the one that is asked for is compiled, with bodies that would be deferred.
  func previews(showing bodies: [(path: String, line: Int)], noting note: @escaping (String) -> Void) throws
    -> [Preview]
  {
    try withListing(showing: bodies, isWatched: true, noting: note) { try candidates(in: $0, namesFiles: false) }
  }

  private func withListing<Value>(
    showing bodies: [(path: String, line: Int)] = [], isWatched: Bool = false, noting note: @escaping (String) -> Void,
    _ body: (Listing) throws -> Value
  ) throws -> Value {
    for input in options.inputs where !Files.isFolder(input) { note(input) }
    defer { options.inputs.forEach(note) }
    var project = try Project(options, noting: note)
    for target in project.targets.indices { project.targets[target].show(bodies) }
    // Writing the picture may change these, so they are looked at afterwards.
    defer { if options.watches || isWatched { project.surroundings.forEach(note) } }
    return try body(Listing(project: project, options: options, words: words))
  }

  private func draw(_ pictures: [WantedPicture]) throws -> [Outcome] {
    let results = try options.map(pictures, counting: "pictures") {
      wanted, say -> (outcome: Outcome, picture: StagedPicture?) in
      var outcome = Outcome(wanted.preview, label: wanted.label)
      do {
        let picture = try StagedPicture(drawing: wanted, after: steps, options: options, saying: say) {
          outcome.warnings.append($0)
        }
        return (outcome, picture)
      } catch {
        outcome.fail(with: error, saying: say)
        return (outcome, nil)
      }
    }
    // Only now is it known what all of them have read.
    try Self.check(outputs: results.compactMap(\.picture).flatMap(\.outputs))
    try options.report.map(Inputs.check(output:))
    return results.map { result in
      var outcome = result.outcome
      guard let picture = result.picture else { return outcome }
      do {
        try picture.place(options: options)
        outcome.status = picture.isPartial ? .partial : .drawn
        outcome.outputs = picture.outputs
      } catch {
        outcome.fail(with: error)
      }
      return outcome
    }
  }

  /// Those that may be the one that is asked for, or all if each gets a file.
  private func candidates(in listing: Listing, namesFiles: Bool) throws -> [Preview] {
    if let name = options.name { return try listing.previews { $0.mayConcern(name, in: $1) } }
    // A site under a condition may turn out to have no preview.
    var hasOne = false
    return try listing.previews { site, _ in
      defer { hasOne = hasOne || !site.isConditional }
      return namesFiles || !hasOne
    }
  }

  private func list(_ previews: [Preview]) -> [Outcome] {
    previews.map { preview in
      var outcome = Outcome(preview)
      if let failure = preview.failure {
        outcome.fail(with: failure)
      } else if !options.printsJSON {
        print(preview.name)
      }
      return outcome
    }
  }

  private func choose(from listing: Listing) throws -> [WantedPicture] {
    func isWanted(_ preview: Preview) -> Bool { options.name == nil || preview.name == options.name }
    let namesFiles = (options.destination?.firstPath ?? options.tree)?.contains(PreviewOptions.namePlaceholder) == true
    let previews = try candidates(in: listing, namesFiles: namesFiles)
    let files = FileNames.distinct(for: previews.map(\.name))
    let chosen = zip(previews, files).filter { isWanted($0.0) }.prefix(namesFiles ? .max : 1)
    if chosen.isEmpty {
      _ = list(previews.filter { $0.failure != nil })
      _ = try previews.chosen(by: options.name)
    }
    return chosen.flatMap { WantedPicture.all(of: $0, file: $1, options: options) }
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
}
