import LaminaSupport
import LaminaText

extension SVGConverter {
  /// The fonts of the `@font-face` rules. They are read when the first text needs a font.
  func embeddedFonts() throws -> FontCollection? {
    if !fontFaces.isEmpty {
      fonts = FontCollection(try fontFaces.compactMap(face))
      fontFaces = []
    }
    return fonts
  }

  private func face(of rule: Declarations) throws -> FontFace? {
    func descriptor(_ name: Name) -> String? { rule.settings.last { $0.name == name }?.value }
    func range(_ name: Name, _ read: (String) -> Double?) -> ClosedRange<Double>? {
      let ends = descriptor(name)?.spaceSeparated.compactMap(read) ?? []
      return ends.min().flatMap { least in ends.max().map { least...$0 } }
    }
    guard let family = descriptor(.fontFamily)?.unquoted else { return nil }
    // Where there is only `local()`, the family is looked for among the installed fonts anyway.
    let addresses = (descriptor(.src)?.commaSeparated ?? []).compactMap { $0.spaceSeparated.first?.argument(of: "url") }
    guard var face = try firstFace(at: addresses.map(\.unquoted), family: family) else { return nil }
    face.names = [family]
    face.weights = range(.fontWeight) { fontWeight($0) } ?? face.weights
    face.stretches = range(.fontStretch, fontStretch) ?? face.stretches
    face.isItalic = descriptor(.fontStyle).flatMap(isItalic) ?? face.isItalic
    return face
  }

  /// Only the last address's fault is worth a warning, since the list is there for formats that a reader may lack.
  private func firstFace(at addresses: [String], family: String) throws -> FontFace? {
    func load(_ address: String) throws -> FontFace? {
      try countElement()
      let data = try FontData(read(address).bytes, limits: assets.limits)
      try assets.budget.spend(data.size, of: .work, on: "the document's fonts together")
      return try FontFace.all(in: .data(data)).first
    }
    for address in addresses.dropLast() {
      if let face = try? load(address) { return face }
    }
    return try addresses.last.flatMap { address in
      try warningOfFaults(in: "the font \(family.quoted) is not used") { try load(address) } ?? nil
    }
  }
}
