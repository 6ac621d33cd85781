import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// The MTL files of an OBJ model, as metallic-roughness materials.
final class MaterialLibrary {
  /// The rest of each line, by its keyword in lower case.
  private typealias Statements = [String: WavefrontName]

  private let referrer: Referrer
  private let assets: Assets
  private var materials: [WavefrontName: (statements: Statements, folder: String)] = [:]
  private var namesRead: Set<String> = []
  /// A file that could not be read has had its warning.
  private var hasFile = false

  /// The values with which the options of a picture change nothing.
  private static let neutralOptions: [String: [Double]] = [
    "-s": [1, 1], "-o": [0, 0], "-t": [0, 0], "-mm": [0, 1], "-bm": [1],
  ]

  init(folder: String?, assets: Assets) {
    referrer = .model(in: folder)
    self.assets = assets
  }

  /// The line has one name, which may have spaces, or several.
  func read(_ written: WavefrontName) throws {
    let line = Files.suffix(of: written.text) == "mtl" ? written : written.beforeHash
    let words = line.text.split(whereSeparator: \.isWhitespace).map(String.init)
    for name in words.allSatisfy({ Files.suffix(of: $0) == "mtl" }) ? words : [line.text]
    where namesRead.insert(name).inserted {
      try assets.warningOfFaults(in: "the materials in \(name.quoted)") {
        try line.checkAsFileName()
        let path = found(name, beside: ".")
        add(try TextEncoding.words(from: assets.read(file: path, from: referrer).bytes), folder: Files.folder(of: path))
      }
    }
  }

  func look(named name: WavefrontName) throws -> MeshPart.Look? {
    guard let (statements, folder) = materials[name] ?? materials[name.beforeHash] else {
      if hasFile { assets.warnings.add("the model's MTL files have no material \(name.text.quoted)") }
      return nil
    }
    func numbers(_ keyword: String) -> [Double] {
      var scanner = Scanner(statements[keyword]?.text ?? "")
      _ = scanner.take(word: "-halo")
      return scanner.numbers()
    }
    func color(_ keyword: String) -> Vector3? {
      let values = numbers(keyword)
      guard let first = values.first else { return nil }
      return (values.count < 3 ? Color(white: first) : Color(red: first, green: values[1], blue: values[2])).linear
    }
    var look = MeshPart.Look()
    look.picture = try picture(statements["map_kd"], beside: folder)
    look.maps[.emission] = try picture(statements["map_ke"], beside: folder).map { SurfaceMap($0) }
    look.maps[.normals] = try picture(statements["norm"], beside: folder, heedsProfile: false).map { SurfaceMap($0) }
    warnOfWhatIsNotDrawn(in: statements)

    // Exporters write black under a picture, and a transparency of 1 for what is opaque.
    var base = color("kd") ?? Vector3(repeating: look.picture == nil ? 0.6 : 1)
    if look.picture != nil, base == .zero { base = .one }
    let opacity = numbers("d").first ?? numbers("tr").first.map { $0 < 1 ? 1 - $0 : 1 } ?? 1
    look.finish.factor = SIMD4<Float>(SIMD4(base, opacity.clamped(0, 1)))
    look.finish.emission = SIMD3<Float>(color("ke") ?? (look.maps[.emission] == nil ? .zero : .one))
    // Phong's exponent has the width of a GGX lobe whose alpha is the root of 2 over 2 more than it.
    let phong = numbers("ns").first.map { (2 / (max($0, 0) + 2)).squareRoot().squareRoot() }
    look.finish.roughness = Float((numbers("pr").first ?? phong ?? 0.5).clamped(0, 1))
    look.finish.metallic = Float((numbers("pm").first ?? 0).clamped(0, 1))
    if color("ks") == .zero || numbers("illum").first ?? 2 < 2 { look.finish.specular = 0 }
    return look
  }

  private func warnOfWhatIsNotDrawn(in statements: Statements) {
    for (keyword, value) in statements.sorted(by: { $0.key < $1.key }) {
      var scanner = Scanner(value.text)
      let isMap = keyword.hasPrefix("map_") || ["bump", "disp", "decal", "refl"].contains(keyword)
      // Exporters repeat the colour's picture for the ambient colour and for opacity.
      if isMap, keyword != "map_ke", value != statements["map_kd"], !value.text.isEmpty, Double(value.text) == nil {
        assets.warnings.add("MTL: \(keyword.prefix(20)) is not drawn; glTF can hold such a map")
      } else if ["ps", "pc", "aniso"].contains(keyword), scanner.numbers().contains(where: { $0 > 0 }) {
        assets.warnings.add("MTL: sheen, clear coat and anisotropy are not drawn")
      } else if keyword == "d", value.text.hasPrefix("-halo") {
        assets.warnings.add("MTL: d -halo is drawn with its least opacity all over")
      } else if ["kd", "ke", "d", "tr", "ns", "pr", "pm"].contains(keyword), !value.text.isEmpty,
        scanner.numbers().isEmpty || value.beforeHash.text.contains(",")
      {
        assets.warnings.add("MTL: \(keyword) needs numbers with decimal points, not \(value.text.quoted)")
      }
    }
  }

  private func add(_ text: [UInt8], folder: String) {
    hasFile = true
    var name: WavefrontName?
    for line in text.split(whereSeparator: { $0 == 10 || $0 == 13 }) {
      var scanner = Scanner(Array(line))
      scanner.skipSpace()
      let keyword = scanner.text { !$0.isSpace }.lowercased()
      let rest = WavefrontName(&scanner)
      if keyword == "newmtl" {
        name = rest
        materials[rest] = ([:], folder)
      } else if let name {
        materials[name]?.statements[keyword] = rest
      }
    }
  }

  private func picture(_ statement: WavefrontName?, beside folder: String, heedsProfile: Bool = true) throws -> Picture?
  {
    guard var words = statement?.text.split(whereSeparator: \.isWhitespace)[...], !words.isEmpty else { return nil }
    var wrap = WrapMode.repeat
    while let option = words.first, option.hasPrefix("-"), words.count > 1 {
      words.removeFirst()
      let takesWord = ["-imfchan", "-type", "-colorspace"].contains(option)
      let values =
        takesWord
        ? words.dropLast().prefix(1) : words.dropLast().prefix { Double($0) != nil || $0 == "on" || $0 == "off" }
      if option == "-clamp", values.first == "on" { wrap = .clamp }
      if let neutral = Self.neutralOptions[String(option)], zip(values, neutral).contains(where: { Double($0) != $1 }) {
        assets.warnings.add("MTL: the option \(option) of a picture is not drawn")
      }
      words.removeFirst(values.count)
    }
    let name = words.joined(separator: " ")
    let path = found(name, beside: folder)
    let image: ImageStore? = try assets.cached("\(referrer.folder ?? "")\0\(heedsProfile)\0\(path)") {
      try assets.warningOfFaults(in: "the model's picture \(name.quoted)") {
        try statement?.checkAsFileName()
        return try assets.image(data: assets.read(file: path, from: referrer).bytes, heedsProfile: heedsProfile)
      }
    }
    return image.map { .image($0, part: .unit, wrap: wrap, filter: .best) }
  }

  /// From the model's folder. Files are often named by a path on their maker's machine, and then sent beside the model.
  private func found(_ written: String, beside folder: String) -> String {
    let name = String(written.filter { $0 != "\"" }.map { $0 == "\\" ? "/" : $0 })
    let paths = [name, Files.name(of: name)].map { Files.join(folder, $0) }
    let isThere = { [self] (path: String) in
      assets.options.allowsOutsideFiles
        ? Files.kind(of: Files.join(referrer.folder ?? ".", path)) != nil : referrer.mayRead(path)
    }
    return paths.first(where: isThere) ?? paths[0]
  }
}
