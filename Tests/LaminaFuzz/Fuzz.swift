import Lamina

private let target = environmentVariable("LAMINA_FUZZ_TARGET") ?? "scene"

/// Low limits keep each run short, and exercise the refusals.
private let limits: Limits = {
  var limits = Limits()
  (limits.pixels, limits.outputPixels, limits.fileBytes, limits.nesting) = (300_000, 2_000_000, 100_000, 24)
  (limits.layers, limits.edges, limits.dashes) = (2000, 200_000, 2000)
  return limits
}()

private typealias Callback = @convention(c) (UnsafePointer<UInt8>, Int) -> CInt

@_silgen_name("LLVMFuzzerRunDriver") private func runDriver(
  _ count: UnsafeMutablePointer<CInt>,
  _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>, _ callback: Callback
) -> CInt

@main enum Fuzzer {
  static func main() {
    var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
    exit(runDriver(&count, &arguments) { fuzz($0, $1) })
  }
}

/// An error is a right answer to bad input; only a trap, a hang or a bad access is a finding.
private func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard target != "deflate" else { return deflate(Array(UnsafeBufferPointer(start: start, count: count))) }
  guard target != "outline" else { return outline(Array(UnsafeBufferPointer(start: start, count: count))) }
  var options = RenderOptions(width: 70, height: 50, threads: 1)
  (options.limits, options.onWarning) = (limits, { _ in })
  options.antialias = count % 3 == 0 ? .exact : nil
  _ = try? scene(from: Array(UnsafeBufferPointer(start: start, count: count))).render(time: 0.4, options: options)
  return 0
}

/// The first three bytes are the settings. The rest, perhaps repeated, must come back from zlib as they were.
private func deflate(_ input: [UInt8]) -> CInt {
  guard input.count >= 3 else { return 0 }
  let bytes = Array(repeatElement(input[3...], count: input[0] < 240 ? 1 : 12).joined())
  let streams = [KernelChoice.baseline, KernelChoice.fastest].map { kernels in
    let deflater = Deflater(kernels: kernels)
    deflater.bytes(count: bytes.count, rowSize: 1 + Int(input[1]) * Int(input[2])).update(
      from: bytes, count: bytes.count)
    let blocks = deflater.deflate(pixelSize: 3 + Int(input[0] & 1), effort: Deflater.Effort.allCases[Int(input[0]) % 3])
    return [0x78, 0x5E] + blocks + [0x03, 0x00] + bigEndian(Int(deflater.checksum))
  }
  precondition(streams[0] == streams[1] && (try? inflated(streams[0], limits: Limits())) == bytes)
  return 0
}

private func scene(from bytes: [UInt8]) throws -> Scene {
  let text = String(decoding: bytes, as: UTF8.self)
  var layer = Layer { $0.background = .color(.red) }
  switch target {
  case "path":
    let path = try Path(svgData: text)
    let stroke = Layer.Stroke(
      .color(.blue), style: StrokeStyle(lineWidth: 7, lineCap: .round, dash: bytes.count % 2 == 0 ? [9, 4] : []))
    let morph = path.trimmedPath(from: 0.1, to: 0.9).interpolated(to: path, fraction: 0.5)
    layer.content = .path(bytes.count % 5 == 0 ? morph : path, fill: .color(.green), stroke: stroke)
    if bytes.count % 3 == 0 { (layer.extrusion, layer.transform) = (Layer.Extrusion(), .isometric) }
  case "transform":
    layer.transform = try Transform3D(css: text).interpolated(to: .isometric, fraction: bytes.count % 4 == 0 ? 0.3 : 0)
    (layer.cornerRadius, layer.shadow) = (9, Layer.Shadow())
    if bytes.count % 2 == 0 { layer.extrusion = Layer.Extrusion() }
  case "color": layer.background = .color(try Color(css: text))
  case "font":
    var font = Font(source: .families(["Fuzzed"]), size: 60).variation("slnt", -5)
    font.embedded = FontCollection(
      try FontFace.all(in: .data(FontData(bytes, limits: limits))).map { face in
        var named = face
        named.names = ["Fuzzed"]
        return named
      })
    layer.content = .text("I I", font: bytes.count % 2 == 0 ? font.bold() : font)
  case "obj": layer.content = .mesh(try Mesh(data: bytes), light: Point3D(x: 1, y: -1, z: 1))
  case "table":
    let table = try Table(data: bytes, suffix: "", wanted: ["title", "tags"], limits: limits)
    var options = ReadOptions()
    (options.limits, options.onWarning) = (limits, { _ in })
    options.row = try table.entries.last?.row.get()
    let template = """
      {"size": [99, 99], "layers": [{"stack": {"axis": "horizontal", "wrap": true}, "layers": [
        {"when": "title", "text": "{{title}} {{by.name}}"}, {"each": "tags", "width": "{{item}}", "background": "red"}]}]}
      """
    return try Scene(data: template.utf8, options: options)
  case "gltf", "stl", "mtl", "hdr": return try sceneOfFile(bytes)
  default:
    var options = ReadOptions()
    (options.limits, options.onWarning) = (limits, { _ in })
    return try Scene(data: bytes, folder: Files.folder(of: #filePath) + "/../../Assets", options: options)
  }
  return Scene(width: 100, height: 100) { [layer] in layer }
}

/// These formats are known by their names, or are read for another file.
private func sceneOfFile(_ bytes: [UInt8]) throws -> Scene {
  let folder = environmentVariable("LAMINA_FUZZ_FOLDER") ?? "."
  try OutputFile.write(bytes, to: "\(folder)/input.\(target)")
  var options = ReadOptions()
  (options.limits, options.onWarning) = (limits, { _ in })
  switch target {
  case "hdr":
    return try Scene(
      data: #"{"size": [9, 9], "layers": [{"skybox": "input.hdr"}]}"#.utf8, folder: folder, options: options)
  case "mtl":
    let model = "mtllib input.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nvt 1 1\nusemtl a\nf 1/1 2/2 3/1\n"
    try OutputFile.write(Array(model.utf8), to: folder + "/input.obj")
    return try Scene(contentsOfFile: folder + "/input.obj", options: options)
  default: return try Scene(contentsOfFile: "\(folder)/input.\(target)", options: options)
  }
}
