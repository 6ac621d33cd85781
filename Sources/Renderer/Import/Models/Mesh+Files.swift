import LaminaLayers
import LaminaSupport

extension Mesh {
  /// Reads a glTF, GLB, STL or Wavefront OBJ file. It is turned y-down, and fitted to the bounds of the layer that shows it.
  public init(contentsOfFile path: String, options: ReadOptions = ReadOptions()) throws {
    let bytes = try Files.read(path, limits: options.limits)
    self = try naming(path) { try Mesh(data: bytes, path: path == "-" ? nil : path, options: options) }
  }

  package init(data: [UInt8], path: String? = nil, options: ReadOptions = ReadOptions()) throws {
    self = try options.reading { try $0.mesh(data, at: path, withMaterials: true) }
  }
}

enum ModelFormat {
  case gltf, stl, obj

  /// An OBJ file may start with pages of comments, and a binary STL file with any text, so the name counts too.
  init?(of bytes: [UInt8], name: String) {
    let suffix = Files.suffix(of: name)
    // A scene may be large, and is spared the search through its keys.
    let isJSON = TextEncoding.start(of: bytes, count: 64).first { !$0.isSpace } == UInt8(ascii: "{")
    guard !isJSON || suffix != "json" else { return nil }
    switch (FileFormat(of: bytes), suffix) {
    case (.gltf, _), (nil, "gltf"), (nil, "glb"): self = .gltf
    case (.stl, _), (nil, "stl"): self = .stl
    case (.obj, _), (nil, "obj"): self = .obj
    default: return nil
    }
  }
}

extension Assets {
  func mesh(_ path: String, withMaterials: Bool) throws -> Mesh {
    try load(path, variant: withMaterials ? "" : "bare\0") { try mesh($0, at: path, withMaterials: withMaterials) }
  }

  fileprivate func mesh(_ bytes: [UInt8], at path: String?, withMaterials: Bool) throws -> Mesh {
    let format = ModelFormat(of: bytes, name: path ?? "")
    if format == nil, let refusal = FileFormat(of: bytes)?.refusal(expecting: "a glTF, STL or OBJ model") {
      throw refusal
    }
    return try mesh(bytes, as: format ?? .obj, folder: path.map(Files.folder), withMaterials: withMaterials)
  }

  func mesh(_ bytes: [UInt8], as format: ModelFormat, folder: String?, withMaterials: Bool = true) throws -> Mesh {
    switch format {
    case .gltf: try GLTFReader.read(bytes, folder: folder, withMaterials: withMaterials, assets: self)
    case .stl: try Mesh(stl: bytes, limits: limits, warnings: warnings)
    case .obj:
      try Mesh(
        obj: bytes, library: withMaterials ? MaterialLibrary(folder: folder, assets: self) : nil, limits: limits,
        warnings: warnings)
    }
  }
}
