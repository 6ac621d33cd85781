import Foundation

// The compiler's plug-in protocol: JSON messages, each after its length in eight bytes. Speaking it here spares every
// user a build of swift-syntax, which takes many minutes.

func reply(to message: Message) -> [String: Any] {
  guard let request = message.expandFreestandingMacro ?? message.expandAttachedMacro else {
    return ["getCapabilityResult": ["capability": ["protocolVersion": 7]]]
  }
  return ["expandMacroResult": ["expandedSource": request.expansion, "diagnostics": [Any]()]]
}

while let header = try FileHandle.standardInput.read(upToCount: 8), header.count == 8 {
  let length = header.reversed().reduce(0) { $0 << 8 | Int($1) }
  guard let body = try FileHandle.standardInput.read(upToCount: length), length > 0 else { break }
  let answer = try JSONSerialization.data(withJSONObject: reply(to: JSONDecoder().decode(Message.self, from: body)))
  try FileHandle.standardOutput.write(
    contentsOf: (0..<8).map { UInt8(truncatingIfNeeded: answer.count >> (8 * $0)) } + answer)
}
