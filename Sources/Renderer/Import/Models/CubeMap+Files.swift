import LaminaRaster
import LaminaSupport

extension CubeMap {
  /// Reads a sky from one image (a cross, strip or panorama, which may be a Radiance `.hdr`) or from a folder of six. A face's file name ends in
  /// `front`, `back`, `left`, `right`, `up` or `top`, `down` or `bottom`; or in `pz`, `posz` or `ft` and their like.
  public init(contentsOfFile path: String, options: ReadOptions = ReadOptions()) throws {
    self = try options.reading { try $0.sky(path) }
  }
}

extension Assets {
  private static let faceNames: [CubeMap.Face: [String]] = [
    .front: ["front", "pz", "posz", "ft"], .back: ["back", "nz", "negz", "bk"], .left: ["left", "nx", "negx", "lf"],
    .right: ["right", "px", "posx", "rt"], .up: ["up", "top", "py", "posy"],
    .down: ["down", "bottom", "ny", "negy", "dn"],
  ]

  /// A Radiance file that only lights a scene is spared being made into pictures.
  func skyLight(_ path: String) throws -> SkyLight {
    guard Files.suffix(of: path) == "hdr" else { return try sky(path).sky.light }
    return try load(path) { data in
      let panorama = try RadiancePanorama(data, budget: budget)
      return SkyLight(detail: panorama.faceSize, radiance: panorama.radiance)
    }
  }

  func sky(_ path: String) throws -> CubeMap {
    guard Files.isFolder(path) else {
      return try load(path) { data in
        guard FileFormat(of: data) == .radiance else { return try CubeMap(pixels(data: data)) }
        let panorama = try RadiancePanorama(data, budget: budget)
        return try CubeMap(size: panorama.faceSize, radiance: panorama.radiance)
      }
    }
    options.onRead(path)
    return try shared(path) {
      var found: [CubeMap.Face: [(name: String, isWord: Bool)]] = [:]
      for name in try Files.names(in: path) where ["png", "jpg", "jpeg", "webp"].contains(Files.suffix(of: name)) {
        // The longest ending counts, since "left" also ends in "ft".
        let stem = name.dropLast(Files.suffix(of: name).count + 1).lowercased()
        let endings = Self.faceNames.flatMap { face, words in
          words.filter(stem.hasSuffix).map { (face: face, length: $0.count) }
        }
        guard let best = endings.max(by: { $0.length < $1.length }) else { continue }
        found[best.face, default: []].append((name, stem.dropLast(best.length).last?.isLetter != true))
      }
      let images = try CubeMap.Face.allCases.map { face in
        // "backup.png" gives way to "up.png".
        let all = found[face] ?? []
        let names = (all.contains(where: \.isWord) ? all.filter(\.isWord) : all).map(\.name)
        guard names.count < 2 else {
          throw LaminaError("\(path) has several \(face) faces: \(names.joined(separator: ", "))")
        }
        guard let name = names.first else {
          let endings = (Self.faceNames[face] ?? []).joined(separator: ", ")
          throw LaminaError("\(path) has no \(face) face: no PNG, JPEG or WebP whose name ends in \(endings)")
        }
        return try pixels(Files.join(path, name))
      }
      return try naming(path) { try CubeMap(faces: images) }
    }
  }
}
