import Foundation
import LaminaOutline

let request = try JSONDecoder().decode(ParserRequest.self, from: FileHandle.standardInput.readToEnd() ?? Data())
let encoder = JSONEncoder()
// The reader of a program's output cuts long lines short.
encoder.outputFormatting = .prettyPrinted
let answer =
  switch request.goal {
  case .outline: try encoder.encode(request.texts.map { SourceOutline(parsing: $0, in: request.dialect) })
  case .anatomy: try encoder.encode(request.texts.map { Anatomy(parsing: $0, in: request.dialect) })
  }
try FileHandle.standardOutput.write(contentsOf: answer)
