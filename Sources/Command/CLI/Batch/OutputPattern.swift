import Lamina

/// OUT with placeholders. It alone says which folders there are, and what format is written.
struct OutputPattern {
  let names: [String]
  private let destination: Destination

  init(_ text: String) throws {
    names = Placeholders(text).names
    let suffix = Files.suffix(of: text)
    guard names.isEmpty || (!suffix.isEmpty && !suffix.utf8.contains(UInt8(ascii: "}"))) else {
      throw LaminaError("OUT must end in its format, as in 'out/{{\(names[0])}}.png'")
    }
    destination = try Destination(text)
  }

  /// The folder that all outputs lie in or below.
  var fixedFolder: String {
    guard case .text(let start) = Placeholders(destination.firstPath).parts.first else { return "." }
    return Files.folder(of: start)
  }

  /// `value` gives the folders and the name that a placeholder stands for.
  func filled(with value: (_ name: String) -> [String]) throws -> Destination {
    let values = Dictionary(names.map { ($0, value($0).map(Self.harmless).joined(separator: "/")) }) { first, _ in first
    }
    for part in destination.firstPath.split(separator: "/").map({ Placeholders(String($0)) }) {
      let name = part.filled { values[$0] ?? "" }
      guard let first = part.names.first, case let literal = part.filled(with: { _ in "" }),
        name.allSatisfy({ $0 == "." }) || (name == literal && name.hasPrefix("."))
      else { continue }
      throw LaminaError("{{\(first)}} is empty, which leaves no name for the output")
    }
    // A frame's number was found in the pattern itself, so a value's "%d" is no such thing.
    return destination.renamed { Placeholders($0).filled { values[$0] ?? "" } }
  }

  /// Without what would make a folder, leave one, or hide a file.
  private static func harmless(_ value: String) -> String {
    let scalars = value.trimmed.unicodeScalars.enumerated().map { index, scalar -> Unicode.Scalar in
      let isSpecial = scalar == "/" || scalar == "\\" || scalar.properties.generalCategory == .control
      return isSpecial || (index == 0 && scalar == ".") ? "_" : scalar
    }
    return String(String.UnicodeScalarView(scalars))
  }
}
