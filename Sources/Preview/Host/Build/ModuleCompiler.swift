import Foundation
import LaminaCommand
import LaminaSupport
import Synchronization

/// Compiles the files of an excerpt that the cache does not have, on every core.
///
/// The compiler gives no object of a batch that has an error. So the cache also has each file's errors, if only that
/// there were none, and a file that is sound is compiled again only when all the others are.
struct ModuleCompiler {
  let excerpt: Excerpt
  let target: PreviewTarget
  /// The folder for copies of the sources, objects, and the modules that have been made.
  let work: TemporaryFolder
  /// It hears how many files of how many are done.
  let onProgress: @Sendable (Int, Int) -> Void

  /// A larger batch has less overhead, and loses more to an error.
  private static let batchSize = 12

  private var folder: String { Files.join(work.path, excerpt.language.moduleName) }
  private var moduleFile: String { folder + ".swiftmodule" }

  /// The errors that are known without compiling. Nil if some files have not been tried.
  var knownErrors: [Diagnostic]? {
    let verdicts = excerpt.files.map(verdict)
    return verdicts.contains(nil) ? nil : errors(in: verdicts.flatMap { $0 ?? [] })
  }

  /// Returns the paths of the objects, or throws `Compiler.Failure`.
  func objects() throws -> [String] {
    try Files.makeFolders(folder)
    // The compiler is given copies, since the user may save the originals again while it runs.
    for file in excerpt.files { try Data(file.text.utf8).write(to: URL(filePath: copy(of: file))) }
    let verdicts = excerpt.files.map(verdict)
    let untried = zip(excerpt.files, verdicts).filter { $1 == nil }.map(\.0)
    try check(errors(in: verdicts.flatMap { $0 ?? [] }) + compile(untried))
    try check(compile(excerpt.files.filter { try !restoreObject(of: $0) }))
    return excerpt.files.map(object)
  }

  /// Makes what other modules import. It follows `objects`.
  func emitModule() throws {
    let contents = try BuildCache.objects.contents(for: excerpt.key) {
      let action = ["-emit-module", "-experimental-skip-non-inlinable-function-bodies-without-types", "-o", moduleFile]
      let outcome = try run(action + excerpt.files.map(copy))
      let errors = errors(in: outcome.lines)
      try check(
        outcome.succeeded || !errors.isEmpty ? errors : [.crash(saying: outcome.lines, inFile: nil, of: target)])
      return try BuildCache.bytes(of: moduleFile)
    }
    try Data(contents).write(to: URL(filePath: moduleFile))
  }

  private func check(_ errors: [Diagnostic]) throws {
    guard errors.isEmpty else { throw Compiler.Failure(errors: errors) }
  }

  private func compile(_ files: [Excerpt.File]) throws -> [Diagnostic] {
    let batches = files.shares(atMost: Self.batchSize) { $0.text.utf8.count { $0 != UInt8(ascii: " ") } }
    let done = Atomic(0)
    let errors = try Threads.map(batches.count) { index, _ in
      defer { onProgress(done.add(batches[index].count, ordering: .relaxed).newValue, files.count) }
      return try compile(batch: batches[index])
    }
    return errors.flatMap { $0 }
  }

  private func compile(batch: [Excerpt.File]) throws -> [Diagnostic] {
    let primaries = excerpt.files.filter { file in batch.contains { $0.key == file.key } }
    let inputs = excerpt.files.flatMap { file in
      (batch.contains { $0.key == file.key } ? ["-primary-file"] : []) + [copy(of: file)]
    }
    let outcome = try run(["-c"] + inputs + primaries.flatMap { ["-o", object(of: $0)] })
    let errors = outcome.succeeded ? [] : errors(in: outcome.lines)
    guard outcome.succeeded || errors.contains(where: { $0.file != nil }) else {
      guard batch.count == 1 else { return try batch.flatMap { try compile(batch: [$0]) } }
      return [.crash(saying: outcome.lines, inFile: batch[0].source, of: target)]
    }
    for file in batch {
      if outcome.succeeded { try BuildCache.objects.store(BuildCache.bytes(of: object(of: file)), for: file.key) }
      let own = errors.filter { $0.file != nil && $0.file == file.source }
      try BuildCache.outlines.store(value: own.flatMap(\.lines), for: file.key)
    }
    return errors
  }

  private func run(_ arguments: [String]) throws -> Toolchain.Outcome {
    var outcome = try Frontend(language: excerpt.language).run(arguments + ["-I", work.path])
    outcome.lines = outcome.lines.map(inUsersTerms)
    return outcome
  }

  /// Tells whether the cache had it.
  private func restoreObject(of file: Excerpt.File) throws -> Bool {
    guard let contents = BuildCache.objects.contents(for: file.key) else { return false }
    try Data(contents).write(to: URL(filePath: object(of: file)))
    return true
  }

  private func verdict(on file: Excerpt.File) -> [String]? { BuildCache.outlines.value(for: file.key) }
  private func errors(in lines: [String]) -> [Diagnostic] { Diagnostic.errors(in: lines, of: excerpt, in: target) }
  /// By its name, a message about a copy is never taken for one about the original.
  private func copy(of file: Excerpt.File) -> String { Files.join(folder, file.stem + ".copy.swift") }
  private func object(of file: Excerpt.File) -> String { Files.join(folder, file.stem + ".o") }

  /// A message without the names of temporary files. `#sourceLocation` does not reach the very end of a copy.
  private func inUsersTerms(_ message: String) -> String {
    guard message.hasPrefix("/") else { return placed(movedByMacro: message) ?? message }
    for file in excerpt.files where message.hasPrefix(copy(of: file) + ":") {
      let rest = message.dropFirst(copy(of: file).count + 1)
      let digits = rest.prefix(while: \.isNumber)
      guard let source = file.source, let line = Int(digits) else { return "\(file.stem).swift:\(rest)" }
      return "\(target.sources[source].compiledPath):\(line - 1)\(rest.dropFirst(digits.count))"
    }
    return message.replacing(/^\/.*\/@__swiftmacro_[^:]*/, with: "macro expansion")
  }

  /// `@Observable` moves a property's observers into its expansion. It tells only roughly where they were, so the place
  /// is that of the name which the message quotes.
  private func placed(movedByMacro message: String) -> String? {
    guard message.hasPrefix(excerpt.language.moduleName + "/"),
      let found = message.wholeMatch(of: /\w+\/(.+)\.copy\.swift:(\d+):\d+(: error: .*)/), let line = Int(found.2),
      let file = excerpt.files.first(where: { $0.stem == found.1 }), let source = file.source
    else { return nil }
    let name = found.3.matches(of: /'(\w+)'/).last?.1.utf8 ?? ""[...].utf8
    let lines = file.text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(Array.init)
    // The expansion is formatted, which adds lines.
    let near = ([line - 1, line] + (2...40).map { line - $0 }).filter(lines.indices.contains)
    let place = near.lazy.compactMap { number in lines[number].firstRange(of: name).map { (number, $0.lowerBound) } }
      .first
    let (number, column) = place ?? (line - 1, 0)
    return "\(target.sources[source].compiledPath):\(number):\(column + 1)\(found.3)"
  }
}
