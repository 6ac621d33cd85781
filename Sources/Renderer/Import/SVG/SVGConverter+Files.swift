import LaminaSupport

extension SVGConverter {
  func warningOfFaults<Value>(in what: String, _ body: () throws -> Value) throws -> Value? {
    try assets.warningOfFaults(in: "SVG: \(what)", body)
  }

  func read(_ href: String) throws -> (bytes: [UInt8], folder: String?) {
    try assets.read(address: href, from: Referrer(kind: "SVG", article: "an", folder: folder))
  }
}
