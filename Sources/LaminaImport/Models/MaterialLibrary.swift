import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// The MTL files of an OBJ model, as metallic-roughness materials.
final class MaterialLibrary {
  /// The rest of each line, by its keyword in lower case.
  private typealias Statements = [String: String]

  private let referrer: Referrer
  private let assets: Assets
  private var materials: [String: (statements: Statements, folder: String)] = [:]
  private var namesRead: Set<String> = []

  init(folder: String?, assets: Assets) {
    referrer = .model(in: folder)
    self.assets = assets
  }

  /// The line has one name, which may have spaces, or several.
  func read(_ line: String) throws {
    let words = line.split(whereSeparator: \.isWhitespace).map(String.init)
    for name in words.allSatisfy({ Files.suffix(of: $0) == "mtl" }) ? words : [line]
    where namesRead.insert(name).inserted {
      try assets.warningOfFaults(in: "the materials in \(name.quoted)") {
        let path = found(name, beside: ".")
        add(try TextEncoding.words(from: assets.read(file: path, from: referrer).bytes), folder: Files.folder(of: path))
      }
    }
  }

  func look(named name: String) throws -> MeshPart.Look? {
    guard let (statements, folder) = materials[name] else {
      if !materials.isEmpty { assets.warnings.add("the model's MTL files have no material \(name.quoted)") }
      return nil
    }
    func numbers(_ keyword: String) -> [Double] {
      var scanner = Scanner(statements[keyword] ?? "")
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
    look.maps[.normals] = try picture(statements["norm"], beside: folder).map { SurfaceMap($0) }
    for keyword in ["bump", "map_bump", "map_d", "disp", "map_pr", "map_pm"] {
      guard let value = statements[keyword], value != statements["map_kd"] else { continue }
      assets.warnings.add("MTL: \(keyword) is not drawn; glTF can hold such a map")
    }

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

  private func add(_ text: [UInt8], folder: String) {
    var name: String?
    for line in text.split(whereSeparator: { $0 == 10 || $0 == 13 }) {
      var scanner = Scanner(Array(line))
      scanner.skipSpace()
      let keyword = scanner.text { !$0.isSpace }.lowercased()
      let rest = scanner.text { _ in true }.trimmed
      if keyword == "newmtl" {
        name = rest
        materials[rest] = ([:], folder)
      } else if let name {
        materials[name]?.statements[keyword] = rest
      }
    }
  }

  private func picture(_ statement: String?, beside folder: String) throws -> Picture? {
    guard var words = statement?.split(separator: " ")[...], !words.isEmpty else { return nil }
    var wrap = WrapMode.repeat
    while let option = words.first, option.hasPrefix("-"), words.count > 1 {
      words.removeFirst()
      let values = words.dropLast().prefix { Double($0) != nil || $0 == "on" || $0 == "off" || $0.count == 1 }
      if option == "-clamp", values.first == "on" { wrap = .clamp }
      if let neutral = ["-s": 1.0, "-o": 0][option], values.prefix(2).contains(where: { Double($0) != neutral }) {
        assets.warnings.add("MTL: the option \(option) of a picture is not drawn")
      }
      words.removeFirst(values.count)
    }
    let name = words.joined(separator: " ")
    let path = found(name, beside: folder)
    let image: ImageStore? = try assets.cached("\(referrer.folder ?? "")\0\(path)") {
      try assets.warningOfFaults(in: "the model's picture \(name.quoted)") {
        try assets.image(data: assets.read(file: path, from: referrer).bytes)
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
