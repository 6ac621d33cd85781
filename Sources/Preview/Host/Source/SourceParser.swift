import Foundation
import LaminaCommand
import LaminaOutline
import LaminaSupport

/// Has the kit's parser outline Swift source, unless the cache has the outlines.
enum SourceParser {
  private static var program: String { Files.join(Files.folder(of: Toolchain.ownProgram), PreviewKit.parser) }

  /// One for each text.
  static func outlines(of texts: [String]) throws -> [SourceOutline] {
    let cache = BuildCache(name: "outlines", suffix: "json")
    let json = try cache.contents(madeOf: texts + ["\(Files.version(of: program))"]) { try parse(texts) }
    return try JSONDecoder().decode([SourceOutline].self, from: Data(json))
  }

  private static func parse(_ texts: [String]) throws -> [UInt8] {
    var json: [UInt8] = []
    var messages: [String] = []
    let parser = try Subprocess(
      program, arguments: [], onErrorLine: { messages.append($0) }, onLine: { json += $0.utf8 })
    guard let parser else { throw LaminaError.system("cannot start \(program)", code: ENOENT) }
    // If it has died already, its own words say more than a broken pipe does.
    try? parser.write(Array(JSONEncoder().encode(texts)))
    guard try parser.finish() == true else {
      throw LaminaError("the source could not be parsed" + (messages.first.map { ": " + $0 } ?? ""))
    }
    return json
  }
}
