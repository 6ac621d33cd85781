internal import Foundation
internal import Lamina

/// One picture of an open set. It is written `name`, `ph:name` or `mdi:name`, and then `/flip`, `/r90` or `/fill`.
struct OpenIcon {
  let path: CorePath
  /// The thickness of its lines. Nil if it is solid.
  let line: Double?
}

/// Reads Bootstrap Icons, Phosphor and Material Design Icons where Debian's packages put them.
final class IconSets {
  /// A font whose characters are icons, and the table of their names.
  private struct IconFont {
    let file: String
    let characters: [String: String]
  }

  private static let bootstrap = environmentVariable("LAMINA_ICONS") ?? "/usr/share/bootstrap-icons/svg"
  private static let fontFolder = "/usr/share/python-qtawesome/fonts"
  private static let thinLine = Symbol.em / 16
  private static let materialLine = Symbol.em / 12

  private lazy var phosphor = Self.font(named: "phosphor")
  private lazy var material = Self.font(named: "materialdesignicons6")

  /// The Debian packages of those that are not there.
  static var missingPackages: [String] {
    [(bootstrap, "bootstrap-icons"), (fontFolder, "python-qtawesome-common")].filter { !Files.isFolder($0.0) }.map(\.1)
  }

  func icon(_ written: String, isFilled: Bool) -> OpenIcon? {
    let parts = written.split(separator: "/")
    guard let icon = icon(named: parts[0], isFilled: isFilled || parts.contains("fill")) else { return nil }
    let path = parts.dropFirst().reduce(icon.path) { path, change in
      if change == "flip" { return path.applying(Transform2D(scaleX: -1, y: 1)) }
      return path.applying(Transform2D(rotationAngle: (Double(change.dropFirst()) ?? 0) * .pi / 180))
    }
    return OpenIcon(path: path, line: icon.line)
  }

  private func icon(named name: Substring, isFilled: Bool) -> OpenIcon? {
    let parts = name.split(separator: ":").map(String.init)
    switch parts.first {
    case "ph":
      let solid = isFilled ? Self.outline(of: parts[1] + "-fill", in: phosphor) : nil
      return solid.map { OpenIcon(path: $0, line: nil) }
        ?? Self.outline(of: parts[1], in: phosphor).map { OpenIcon(path: $0, line: Self.thinLine) }
    case "mdi":
      let open = isFilled ? nil : Self.outline(of: parts[1] + "-outline", in: material)
      return open.map { OpenIcon(path: $0, line: Self.materialLine) }
        ?? Self.outline(of: parts[1], in: material).map { OpenIcon(path: $0, line: nil) }
    default:
      let files = (isFilled ? [name + "-fill"] : []) + [name]
      guard let file = files.map({ "\(Self.bootstrap)/\($0).svg" }).first(where: { Files.kind(of: $0) != nil }) else {
        return nil
      }
      return Self.outline(inFile: file).map {
        OpenIcon(path: $0, line: file.hasSuffix("-fill.svg") ? nil : Self.thinLine)
      }
    }
  }

  /// Some releases have the version in the files' names.
  private static func font(named name: String) -> IconFont? {
    let files = ((try? Files.names(in: fontFolder)) ?? []).filter { $0.hasPrefix(name) }.map {
      Files.join(fontFolder, $0)
    }
    guard let font = files.first(where: { $0.hasSuffix(".ttf") }),
      let table = files.first(where: { $0.hasSuffix(".json") }),
      let characters = try? JSONDecoder().decode([String: String].self, from: Data(contentsOf: URL(filePath: table)))
    else { return nil }
    return IconFont(file: font, characters: characters)
  }

  private static func outline(of name: String, in font: IconFont?) -> CorePath? {
    guard let font, let code = font.characters[name].flatMap({ UInt32($0.trimmingPrefix("0x"), radix: 16) }),
      let character = Unicode.Scalar(code)
    else { return nil }
    return outline(of: String(character), in: .file(font.file, size: Symbol.em))
  }

  static func outline(of text: String, in font: CoreFont) -> CorePath? {
    try? Text(text).font(font).path().normalized(eoFill: false)
  }

  static func outline(inFile file: String) -> CorePath? {
    do {
      let svg = try SVG(contentsOfFile: file, options: Device.current.readOptions)
      let scale = Transform2D(scaleX: Symbol.em / svg.size.height, y: Symbol.em / svg.size.height)
      return svg.pieces.reduce(CorePath()) { whole, piece in
        let fill = piece.fill.map { _ in piece.path.applying(scale).normalized(eoFill: piece.rule == .evenOdd) }
        let stroke = piece.stroke.map { piece.path.strokedPath($0.style).applying(scale) }
        return whole.union(fill ?? CorePath()).union(stroke ?? CorePath())
      }
    } catch {
      Device.current.warn("\(error)")
      return nil
    }
  }
}
