import Foundation
import LaminaOutline

let texts = try JSONDecoder().decode([String].self, from: FileHandle.standardInput.readToEnd() ?? Data())
let encoder = JSONEncoder()
// The reader of a program's output cuts long lines short.
encoder.outputFormatting = .prettyPrinted
try FileHandle.standardOutput.write(contentsOf: encoder.encode(texts.map(SourceOutline.init(parsing:))))
