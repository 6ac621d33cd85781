import Foundation
import LaminaCommand
import LaminaOutline
import LaminaSupport

/// Has the kit's parser read Swift source, unless the cache has its answers. Each text has one.
enum SourceParser {
  private static let program = Files.join(Kit.folder, PreviewKit.parser)

  static func outlines(of texts: [String], in dialect: Dialect) throws -> [SourceOutline] {
    try answers(.outline, for: texts, in: dialect)
  }

  static func anatomies(of texts: [String], in dialect: Dialect) throws -> [Anatomy] {
    try answers(.anatomy, for: texts, in: dialect)
  }

  private static func answers<Answer: Codable & Sendable>(
    _ goal: ParserRequest.Goal, for texts: [String], in dialect: Dialect
  ) throws -> [Answer] {
    let question = [goal.rawValue, "\(dialect)", Files.versionText(of: program)]
    let keys = texts.map { BuildCache.key(question + [$0]) }
    var answers: [Answer?] = try Threads.map(texts.count) { index, _ in BuildCache.outlines.value(for: keys[index]) }
    let shares = texts.indices.filter { answers[$0] == nil }.shares(atMost: .max) { texts[$0].utf8.count }
    let found: [[Answer]] = try Threads.map(shares.count) { share, _ in
      try ask(ParserRequest(goal, of: shares[share].map { texts[$0] }, in: dialect))
    }
    for (index, answer) in zip(shares.joined(), found.joined()) {
      try BuildCache.outlines.store(value: answer, for: keys[index])
      answers[index] = answer
    }
    return answers.compactMap { $0 }
  }

  private static func ask<Answer: Decodable>(_ request: ParserRequest) throws -> [Answer] {
    var json: [UInt8] = []
    var messages: [String] = []
    let parser = try Subprocess(
      program, arguments: [], onErrorLine: { messages.append($0) }, onLine: { json += $0.utf8 })
    guard let parser else { throw LaminaError.system("cannot start \(program)", code: ENOENT) }
    // If it has died already, its own words say more than a broken pipe does.
    try? parser.write(Array(JSONEncoder().encode(request)))
    guard try parser.finish() == true else {
      throw LaminaError("the source could not be parsed" + (messages.first.map { ": " + $0 } ?? ""))
    }
    return try JSONDecoder().decode([Answer].self, from: Data(json))
  }
}
