/// What a file name asks for.
package enum Destination {
  case still(String)
  case numbered((Int) -> String)
  case apng
  case video(VideoWriter.Format)

  package var isStill: Bool { if case .still = self { true } else { false } }

  package init(_ path: String) throws {
    guard !path.hasSuffix("/"), !Files.isFolder(path) else {
      throw LaminaError("\(path) is a folder; name a file, such as \(Files.join(path, "%04d.png"))")
    }
    switch Files.suffix(of: path) {
    case "png", "": self.init(pattern: path)
    case "apng": self = .apng
    case let suffix:
      guard let format = VideoWriter.Format(rawValue: suffix) else {
        throw LaminaError(
          "cannot write \(path): the formats are .png, .apng, .gif, .mp4 and .webm", kind: .unsupportedFormat)
      }
      self = .video(format)
    }
  }

  /// The last `%d` or `%04d` is the frame's number. Right before one of those, `%%` is a percent sign; any other
  /// percent sign is part of the name as it stands.
  private init(pattern: String) {
    var name: [Character] = []
    var number: (place: Range<Int>, digits: Int)?
    var rest = pattern[...]
    while let character = rest.first {
      let signs = rest.prefix { $0 == "%" }
      guard !signs.isEmpty, let field = Self.numberField(at: rest[signs.endIndex...]) else {
        name.append(character)
        rest = rest.dropFirst()
        continue
      }
      name += repeatElement("%", count: signs.count.dividedRoundingUp(by: 2))
      if !signs.count.isMultiple(of: 2) {
        number = (name.count - 1..<name.count + field.count, digits: Int(field.dropLast()) ?? 0)
      }
      name += field
      rest = rest[field.endIndex...]
    }
    guard let (place, digits) = number else {
      self = .still(String(name))
      return
    }
    self = .numbered { [name] frame in
      let padding = String(repeating: "0", count: max(digits - String(frame).count, 0))
      return String(name[..<place.lowerBound]) + padding + String(frame) + String(name[place.upperBound...])
    }
  }

  /// The `d`, `4d` or `04d` that the text starts with. `20d` is none, since `%20` is a space in names from the web.
  private static func numberField(at text: Substring) -> Substring? {
    let digits = text.prefix { $0.isASCII && $0.isNumber }
    let isWidth = digits.count <= 1 || (digits.count <= 3 && digits.first == "0")
    return isWidth && text[digits.endIndex...].first == "d" ? text[...digits.endIndex] : nil
  }
}
