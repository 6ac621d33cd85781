internal import Lamina

extension Device {
  package var assets: AssetCache { self[AssetCache.self] }
}

/// Reads each named image and colour once. What is missing draws nothing, as on a phone, and gets a warning.
package final class AssetCache: DeviceService {
  private struct PictureKey: Hashable {
    let name: String
    let isDark: Bool
  }

  package var folders: [String] = []
  package lazy var index = AssetIndex(folders: folders)
  private var pictures: [PictureKey: ScaledImage?] = [:]
  private var colors: [String: DynamicColor?] = [:]

  private static let accentName = "AccentColor"
  private static let largestScale = 3.0

  package init() {}

  var accentColor: DynamicColor {
    let own = index.colorSets[Self.accentName] == nil ? nil : storedColor(named: Self.accentName)
    return own ?? .themed(\.colors.blue)
  }

  func color(named name: String) -> DynamicColor {
    guard name != Self.accentName else { return accentColor }
    return storedColor(named: name) ?? DynamicColor(.clear)
  }

  package func storedColor(named name: String) -> DynamicColor? {
    if let color = colors[name] { return color }
    let color = warningOfFailure(to: "the colour \(name.quoted)") { try readColor(name) }
    colors[name] = color
    return color
  }

  package func picture(named name: String, isDark: Bool) -> ScaledImage? {
    let key = PictureKey(name: name, isDark: isDark)
    if let picture = pictures[key] { return picture }
    let picture = warningOfFailure(to: "the image \(name.quoted)") { try readPicture(name, isDark: isDark) }
    pictures[key] = picture
    return picture
  }

  private func readColor(_ name: String) throws -> DynamicColor? {
    guard let folder = index.colorSets[name] else { throw missing }
    let contents = try AssetIndex.Contents(in: folder)
    let variants = contents.colors?.filter { !$0.hasHighContrast && $0.color != nil } ?? []
    // Xcode makes an empty one for every new app.
    if variants.isEmpty, name == Self.accentName { return nil }
    let lightVariant = variants.first { !$0.isDark } ?? variants.first
    guard let light = lightVariant?.color?.color else { throw LaminaError("\(folder) holds no known colour") }
    let dark = variants.first(where: \.isDark)?.color?.color ?? light
    let shade = Shade(
      light: light.resolved(with: ColorTraits(isDark: false)),
      dark: dark.resolved(with: ColorTraits(isDark: true)))
    return .shade(shade)
  }

  private func readPicture(_ name: String, isDark: Bool) throws -> ScaledImage {
    guard let folder = index.imageSets[name] else {
      guard let file = index.files[name] else { throw missing }
      return ScaledImage(try Artwork(contentsOfFile: file.path, on: .current), scale: file.scale)
    }
    let contents = try AssetIndex.Contents(in: folder)
    let variants = contents.images?.filter { $0.filename != nil && !$0.hasHighContrast } ?? []
    let suited = variants.filter { $0.isDark == isDark }
    let candidates = suited.isEmpty ? variants : suited
    let sharpest = candidates.max { $0.pixelsAPoint < $1.pixelsAPoint }
    guard let sharpest, let file = sharpest.filename else { throw LaminaError("\(folder) holds no file") }
    guard Files.suffix(of: file) != "pdf" else {
      unsupported("PDF assets", instead: "the image is not drawn")
      throw LaminaError("\(file) is a PDF; export it as SVG")
    }
    return ScaledImage(
      try Artwork(contentsOfFile: Files.join(folder, Files.name(of: file)), on: .current),
      scale: sharpest.pixelsAPoint.clamped(1, Self.largestScale),
      isTemplate: contents.properties?.intent == "template")
  }

  private var missing: LaminaError {
    let places = folders.isEmpty ? "" : " in " + folders.joined(separator: ", ")
    return LaminaError("it is not among the assets" + places)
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
