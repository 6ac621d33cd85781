import LaminaCodecs
import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// An SVG drawing, lowered to layers. As a view, it has its own size until it is made resizable.
public struct SVG: Sendable {
  /// The size that the file gives itself, in points.
  public let size: Size
  package let shared: SharedLayer

  package var root: Layer { shared.layer }

  /// Reads an `.svg` or `.svgz` file.
  public init(contentsOfFile path: String, options: ReadOptions = ReadOptions()) throws {
    let bytes = try Files.read(path, limits: options.limits)
    self = try naming(path) {
      try options.reading { try SVG(data: bytes, folder: path == "-" ? nil : Files.folder(of: path), assets: $0) }
    }
  }

  /// Reads the bytes of an SVG file. It has no folder, so it reads no other file unless the options allow it.
  public init(data: some Collection<UInt8>, options: ReadOptions = ReadOptions()) throws {
    self = try options.reading { try SVG(data: Array(data), folder: nil, assets: $0) }
  }

  /// All its shapes and text as one path, to be filled by the nonzero rule. Stroked lines are given as they run.
  public var path: Path {
    Path { for piece in pieces { $0.addPath(piece.fill == nil ? piece.path : piece.path.oriented(for: piece.rule)) } }
  }

  /// `ink` is for all that names no colour of its own.
  init(
    data: [UInt8], folder: String?, assets: Assets, ink: Color? = nil, isInFile: Bool = false,
    ancestors: [[UInt8]] = []
  ) throws {
    func convert() throws -> (Layer, Size) {
      let bytes = data.starts(with: [0x1F, 0x8B]) ? try inflated(data, limits: assets.limits) : data
      let root = try FileFormat.explaining(bytes, as: FileFormat.svg.name, expected: .svg) {
        let root = try XMLParser.parse(bytes, limits: assets.limits)
        guard root.name == "svg" else { throw LaminaError("this is XML, but its root is <\(root.name)>, not <svg>") }
        return root
      }
      if String(decoding: TextEncoding.start(of: bytes, count: 1024), as: UTF8.self).has(part: "<?xml-stylesheet") {
        assets.warnings.add("SVG: the style sheet that xml-stylesheet names is not read")
      }
      return try SVGConverter(root: root, folder: folder, assets: assets, ink: ink, ancestors: ancestors + [data])
        .convert()
    }
    // Each file in a file gets a stack of its own.
    let (root, size) = try isInFile ? Job.current.run(nesting: assets.limits.nesting, convert) : convert()
    shared = SharedLayer(root)
    self.size = size
  }

  static func isSVG(_ data: [UInt8]) -> Bool {
    data.starts(with: [0x1F, 0x8B])
      || TextEncoding.start(of: data).first { !$0.isSpace } == UInt8(ascii: "<")
  }

  /// A shape that shows, in the drawing's points.
  package struct Piece: Sendable {
    package var path: Path
    package var fill: Paint?
    package var rule: FillRule
    package var stroke: Layer.Stroke?
  }

  package var pieces: [Piece] { root.pieces }
}

extension Layer {
  var pieces: [SVG.Piece] {
    var pieces: [SVG.Piece] = []
    var pending = [(layer: self, transform: Transform2D.identity)]
    while let (layer, outer) = pending.popLast() {
      let transform = ProjectionTransform(layer.transform).affine?.concatenating(outer) ?? outer
      if case .figure(let figure, let fill, let rule, var stroke) = layer.content?.kind,
        fill != nil || stroke != nil, let path = figure.fixedPath
      {
        stroke?.style.lineWidth *= transform.stretch.most
        pieces.append(SVG.Piece(path: path.applying(transform), fill: fill, rule: rule, stroke: stroke))
      }
      pending += layer.sublayers.reversed().map { ($0, transform) }
    }
    return pieces
  }
}

extension Figure {
  /// The path, if it does not depend on the layer's size.
  var fixedPath: Path? {
    switch self {
    case .path(let path): path
    case .glyphs(let run): run.path
    case .shape, .text, .trimmed, .morph: nil
    }
  }
}

extension Layer.Content {
  /// An SVG drawing, sized to the bounds.
  public static func svg(_ svg: SVG, fit: ContentFit = .contain) -> Layer.Content {
    Layer.Content(.artwork(svg.shared, size: svg.size, fit: fit))
  }
}

extension Assets {
  func svg(_ path: String, ink: Color?) throws -> SVG {
    try load(path, variant: ink.map { "\($0.red) \($0.green) \($0.blue) \($0.opacity) " } ?? "") {
      try SVG(data: $0, folder: Files.folder(of: path), assets: self, ink: ink, isInFile: true)
    }
  }
}
