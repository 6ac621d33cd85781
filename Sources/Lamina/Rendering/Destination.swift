/// What a file name asks for.
package enum Destination {
  case still(String, ImageFormat)
  case numbered((Int) -> String, ImageFormat)
  case apng(String)
  case video(String, VideoWriter.Format)

  /// That of the file, or of frame 0.
  package var firstPath: String {
    switch self {
    case .still(let path, _), .apng(let path), .video(let path, _): path
    case .numbered(let name, _): name(0)
    }
  }

  /// Those of all the files that a scene is written to.
  package func paths(for scene: Scene, options: RenderOptions) throws -> [String] {
    guard case .numbered(let name, _) = self else { return [firstPath] }
    return try FrameTimes(of: scene, options: options).numbers.map(name)
  }

  package func renamed(_ rename: @escaping (String) -> String) -> Destination {
    switch self {
    case .still(let path, let format): .still(rename(path), format)
    case .numbered(let name, let format): .numbered({ rename(name($0)) }, format)
    case .apng(let path): .apng(rename(path))
    case .video(let path, let format): .video(rename(path), format)
    }
  }

  package var isStill: Bool { if case .still = self { true } else { false } }

  package init(_ path: String) throws {
    guard !path.hasSuffix("/"), !Files.isFolder(path) else {
      throw LaminaError("\(path) is a folder; name a file, such as \(Files.join(path, "%04d.png"))")
    }
    switch Files.suffix(of: path) {
    case "png", "jpg", "jpeg", "webp", "": self.init(pattern: path, format: ImageFormat(ofName: path) ?? .png)
    case "apng": self = .apng(path)
    case let suffix:
      guard let format = VideoWriter.Format(rawValue: suffix) else {
        throw LaminaError(
          "cannot write \(path): the formats are .png, .jpg, .webp, .apng, .gif, .mp4 and .webm",
          kind: .unsupportedFormat)
      }
      self = .video(path, format)
    }
  }

  /// The last `%d` or `%04d` is the frame's number. Right before one of those, `%%` is a percent sign; any other
  /// percent sign is part of the name as it stands.
  private init(pattern: String, format: ImageFormat) {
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
      self = .still(String(name), format)
      return
    }
    let numbered = { [name] (frame: Int) in
      let padding = String(repeating: "0", count: max(digits - String(frame).count, 0))
      return String(name[..<place.lowerBound]) + padding + String(frame) + String(name[place.upperBound...])
    }
    self = .numbered(numbered, format)
  }

  /// The `d`, `4d` or `04d` that the text starts with. `20d` is none, since `%20` is a space in names from the web.
  private static func numberField(at text: Substring) -> Substring? {
    let digits = text.prefix { $0.isASCII && $0.isNumber }
    let isWidth = digits.count <= 1 || (digits.count <= 3 && digits.first == "0")
    return isWidth && text[digits.endIndex...].first == "d" ? text[...digits.endIndex] : nil
  }
}
