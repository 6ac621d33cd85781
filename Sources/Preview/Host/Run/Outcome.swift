import Foundation
import LaminaSupport

/// What has become of a preview, as `--json` tells it.
struct Outcome: Encodable, Sendable {
  enum Status: String, Encodable { case drawn, partial, failed }

  private enum CodingKeys: CodingKey { case name, file, line, status, outputs, warnings, error }

  let preview: Preview
  /// Nil if it is only listed.
  var status: Status?
  var outputs: [String] = []
  var warnings: [String] = []
  private(set) var error: String?

  init(_ preview: Preview) { self.preview = preview }

  /// A failure does not stop the other previews.
  mutating func fail(with failure: any Error, saying say: (String) -> Void = { printError($0) }) {
    status = .failed
    error = "\(failure)"
    say("lamina: \(preview.name.quoted): \(failure)")
  }

  func encode(to encoder: any Encoder) throws {
    var object = encoder.container(keyedBy: CodingKeys.self)
    try object.encode(preview.name, forKey: .name)
    try object.encode(preview.file, forKey: .file)
    try object.encode(preview.line, forKey: .line)
    try object.encode(status, forKey: .status)
    try object.encode(outputs, forKey: .outputs)
    try object.encode(warnings, forKey: .warnings)
    try object.encode(error, forKey: .error)
  }

  static func json(of outcomes: [Outcome]) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(outcomes), as: UTF8.self)
  }
}
