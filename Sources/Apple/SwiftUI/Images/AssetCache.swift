internal import Lamina
import LaminaRuntime

public struct ImageResource: Hashable, Sendable {
  let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

public struct ColorResource: Hashable, Sendable {
  let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

extension Device {
  package var assets: AssetCache { self[AssetCache.self] }
}

/// Reads each named image and colour once. What is missing draws nothing, as on a phone, and gets a warning.
package final class AssetCache: DeviceService {
  package init() {}

  package var folders: [String] = []

  package lazy var index = AssetIndex(folders: folders)
  private var pictures: [ColorScheme: [String: Picture?]] = [:]
  private var colors: [String: Color?] = [:]

  var accentColor: Color {
    index.colorSets["AccentColor"].flatMap { _ in storedColor(named: "AccentColor", mayBeEmpty: true) } ?? .blue
  }

  func color(named name: String) -> Color { name == "AccentColor" ? accentColor : storedColor(named: name) ?? .clear }

  func storedColor(named name: String, mayBeEmpty: Bool = false) -> Color? {
    if let color = colors[name] { return color }
    let color = warningOfFailure(to: "the colour \(name.quoted)") { () -> Color? in
      guard let folder = index.colorSets[name] else { throw missing }
      let variants = try AssetIndex.Contents(in: folder).colors?.filter { !$0.hasHighContrast && $0.color != nil } ?? []
      if variants.isEmpty, mayBeEmpty { return nil }
      guard let light = (variants.first { !$0.isDark } ?? variants.first)?.color?.color else {
        throw LaminaError("\(folder) holds no known colour")
      }
      var dark = EnvironmentValues()
      dark.colorScheme = .dark
      return Color(
        light: light.core(in: EnvironmentValues()),
        dark: (variants.first(where: \.isDark)?.color?.color ?? light).core(in: dark))
    }
    colors[name] = color
    return color
  }

  func picture(named name: String, in scheme: ColorScheme) -> Picture? {
    if let picture = pictures[scheme]?[name] { return picture }
    let picture = warningOfFailure(to: "the image \(name.quoted)") { try read(name, isDark: scheme == .dark) }
    pictures[scheme, default: [:]][name] = picture
    return picture
  }

  private func read(_ name: String, isDark: Bool) throws -> Picture {
    guard let folder = index.imageSets[name] else {
      guard let file = index.files[name] else { throw missing }
      return Picture(image: try CGImage(contentsOfFile: file.path, on: .current), scale: file.scale)
    }
    let contents = try AssetIndex.Contents(in: folder)
    let variants = contents.images?.filter { $0.filename != nil && !$0.hasHighContrast } ?? []
    let suited = variants.filter { $0.isDark == isDark }
    guard let best = (suited.isEmpty ? variants : suited).max(by: { $0.pixelsAPoint < $1.pixelsAPoint }),
      let file = best.filename
    else {
      throw LaminaError("\(folder) holds no file")
    }
    guard Files.suffix(of: file) != "pdf" else { throw LaminaError("\(file) is a PDF; export it as SVG") }
    let image = try CGImage(contentsOfFile: Files.join(folder, Files.name(of: file)), on: .current)
    return Picture(
      image: image, scale: best.pixelsAPoint.clamped(1, 3), isTemplate: contents.properties?.intent == "template")
  }

  private var missing: LaminaError {
    LaminaError("it is not among the assets" + (folders.isEmpty ? "" : " in " + folders.joined(separator: ", ")))
  }

  private func warningOfFailure<Value>(to subject: String, _ read: () throws -> Value?) -> Value? {
    do {
      return try read()
    } catch {
      Device.current.warn("\(subject) is not drawn: \(error)")
      return nil
    }
  }
}
