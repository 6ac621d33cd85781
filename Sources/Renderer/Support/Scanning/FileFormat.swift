/// A kind of file, so that a refusal can say what it was given.
package enum FileFormat: Sendable {
  case image, svg, obj, stl, gltf, radiance, gzip
  case xcodePNG, gif, avif, heic, jpegXL, tiff, bmp, photoshop, windowsIcon, openEXR, pdf, postScript
  case fbx, blender, usd, ply, collada
  case zip, video, lottie, excalidraw, gitLFSPointer, webPage

  /// Runs `read`. If that finds the bytes malformed and they are of another format than `expected`, the error says so
  /// instead. `wanted` is what the message calls the right kind of file.
  package static func explaining<Value>(
    _ bytes: [UInt8], as wanted: String, expected: FileFormat? = nil, _ read: () throws -> Value
  ) throws -> Value {
    do {
      return try read()
    } catch let error as LaminaError where error.kind == .invalidInput {
      guard let found = FileFormat(of: bytes), found != expected else { throw error }
      throw found.refusal(expecting: wanted)
    }
  }

  /// Nil if the format is one that Lamina reads.
  package var refusal: LaminaError? {
    isRead ? nil : LaminaError("this is \(name), which Lamina does not read; \(advice)", kind: .unsupportedFormat)
  }

  package func refusal(expecting wanted: String) -> LaminaError {
    refusal ?? LaminaError("this is \(name), not \(wanted); \(advice)", kind: .unsupportedFormat)
  }

  private var isRead: Bool { [.image, .svg, .obj, .stl, .gltf, .radiance, .gzip].contains(self) }

  package var name: String {
    switch self {
    case .image: "a PNG, JPEG or WebP image"
    case .svg: "an SVG drawing"
    case .obj: "an OBJ model"
    case .stl: "an STL model"
    case .gltf: "a glTF model"
    case .radiance: "a Radiance HDR image"
    case .gzip: "a compressed file"
    case .xcodePNG: "a CgBI PNG from Xcode"
    case .gif: "a GIF image"
    case .avif: "an AVIF image"
    case .heic: "a HEIC image"
    case .jpegXL: "a JPEG XL image"
    case .tiff: "a TIFF image"
    case .bmp: "a BMP image"
    case .photoshop: "a Photoshop document"
    case .windowsIcon: "a Windows icon"
    case .openEXR: "an OpenEXR image"
    case .pdf: "a PDF or Illustrator document"
    case .postScript: "a PostScript document"
    case .fbx: "an FBX model"
    case .blender: "a Blender file"
    case .usd: "a USD scene"
    case .ply: "a PLY model"
    case .collada: "a COLLADA model"
    case .zip: "a ZIP archive, such as a .lottie, .usdz or .sketch file"
    case .video: "a video"
    case .lottie: "a Lottie animation"
    case .excalidraw: "an Excalidraw drawing"
    case .gitLFSPointer: "a Git LFS pointer"
    case .webPage: "a web page"
    }
  }

  private var advice: String {
    switch self {
    case .image: "a layer shows it as its \"image\""
    case .svg: "a layer shows it as its \"svg\""
    case .obj, .stl, .gltf: "a layer shows it as its \"mesh\""
    case .radiance: "a layer shows it as its \"skybox\""
    case .gzip: "only an SVG may be; try gunzip"
    case .xcodePNG: "convert it with: xcrun pngcrush -revert-iphone-optimizations IN OUT.png"
    case .gif, .tiff, .bmp, .photoshop, .windowsIcon, .openEXR: "convert it with: magick 'IN[0]' OUT.png"
    case .avif: "convert it with: avifdec IN OUT.png"
    case .heic: "convert it with: heif-convert IN OUT.png"
    case .jpegXL: "convert it with: djxl IN OUT.png"
    case .pdf: "convert it with: pdftocairo -svg IN OUT.svg"
    case .postScript: "convert it with: inkscape IN -o OUT.svg"
    case .fbx, .ply, .collada: "convert it with: assimp export IN OUT.glb"
    case .blender, .usd: "export it as glTF"
    case .zip: "export SVG, PNG or OBJ from it"
    case .video: "convert it with: ffmpeg -i IN -frames:v 1 OUT.png"
    case .lottie: "export its frames as SVG or PNG"
    case .excalidraw: "export it as SVG"
    case .gitLFSPointer: "get the file itself with: git lfs pull"
    case .webPage: "save the picture on it as a file of its own"
    }
  }
}
