import Lamina
import Testing

@testable import LaminaCodecs

@Suite struct ImageFileTests {
  func photo(_ name: String) throws -> [UInt8] { try bytes(of: "\(stored)/photos/\(name)") }

  @Test(arguments: PNGCompression.allCases, [false, true]) func pngKeepsEveryByte(
    compression: PNGCompression, isOpaque: Bool
  ) throws {
    var dice = Dice(seed: 1)
    let image = try Image(width: 2501, height: 150) { _, y in
      Image.Pixel(word: (y < 80 ? 0x1234_5678 : UInt32(truncatingIfNeeded: dice.next())) | (isOpaque ? 0xFF00_0000 : 0))
    }
    let png = try image.pngData(compression: compression, threads: 1)
    #expect(try Image(data: png) == image && png == image.pngData(compression: compression, threads: 3))
    #expect(png[25] == (isOpaque ? 2 : 6) && png.has("sRGB", at: 37))
  }

  @Test func aSceneWrittenBandByBandIsItsImage() throws {
    let (folder, scene) = (try Folder(), try Scene(contentsOfFile: stored + "/v1/space.json"))
    try scene.write(toFile: folder["new/folder/a.png"], scale: 3.3)
    #expect(try folder.read("new/folder/a.png") == scene.render(scale: 3.3).pngData())
  }

  @Test(
    arguments: [
      ("grey16", [128, 128, 128, 255]), ("grey2", [85, 85, 85, 255]), ("grey-alpha", [9, 9, 9, 200]),
      ("palette", [1, 2, 3, 77]),
      ("keyed", [5, 6, 7, 0]), ("interlaced", [5, 6, 7, 255]),
    ] as [(String, [UInt8])])
  func everyKindOfPNG(name: String, pixel: [UInt8]) throws {
    #expect(try Image(data: photo(name + ".png")).rgba == pixel + [255, 255, 255, 255])
  }

  @Test(.needs("libturbojpeg0"), arguments: ["baseline", "progressive", "cmyk", "grey"]) func everyKindOfJPEG(
    name: String
  ) throws {
    let image = try Image(data: photo(name + ".jpg"))
    expectNear(image[4, 4].channels, name == "grey" ? [124, 124, 124, 255] : [200, 100, 50, 255], within: 2)
    expectColor(image[28, 12], 0, 0, 0, within: 2)
  }

  func jpeg(marker: UInt8, _ data: [UInt8]) throws -> Image {
    let file = try photo("baseline.jpg")
    return try Image(data: file[..<2] + [0xFF, marker] + bigEndian(data.count + 2, count: 2) + data + file[2...])
  }

  /// The corners in reading order, for each of EXIF's codes: Rust, Blue, White and blacK.
  @Test(
    .needs("libturbojpeg0"), arguments: zip(1...8, ["RBWK", "BRKW", "KWBR", "WKRB", "RWBK", "WRKB", "KBWR", "BKRW"]))
  func exifTurnsAPhotoUpright(code: UInt8, corners: String) throws {
    let table: [UInt8] = [0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, code, 0, 0]
    let image = try jpeg(marker: 0xE1, "Exif\0\0MM".utf8 + table)
    let reds = [
      image[2, 2], image[image.width - 2, 2], image[2, image.height - 2], image[image.width - 2, image.height - 2],
    ].map(\.red)
    #expect(reds.map { $0 < 10 ? "K" : $0 < 99 ? "B" : $0 < 230 ? "R" : "W" }.joined() == corners)
  }

  /// An ICC profile from Display P3's published primaries, adapted to D50, and sRGB's curve.
  var displayP3: [UInt8] {
    func fixed(_ values: Double...) -> [UInt8] { values.flatMap { bigEndian(Int(($0 * 65536).rounded())) } }
    let (xyz, white) = (Array("XYZ \0\0\0\0".utf8), fixed(0.9642, 1, 0.8249))
    let curve = "para\0\0\0\0\0\u{3}\0\0".utf8 + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    let tags = [
      ("wtpt", xyz + white), ("rXYZ", xyz + fixed(0.51512, 0.2412, -0.00105)),
      ("gXYZ", xyz + fixed(0.29198, 0.69225, 0.04189)),
      ("bXYZ", xyz + fixed(0.1571, 0.06657, 0.78407)), ("rTRC", curve), ("gTRC", curve), ("bTRC", curve),
    ]
    var (table, data) = (bigEndian(tags.count), [UInt8]())
    for (name, bytes) in tags {
      table += name.utf8 + bigEndian(132 + 12 * tags.count + data.count) + bigEndian(bytes.count)
      data += bytes
    }
    var header = [UInt8](repeating: 0, count: 128)
    header[0..<4] = bigEndian(128 + table.count + data.count)[...]
    header[8..<24] = ArraySlice("\u{4}\0\0\0mntrRGB XYZ ".utf8)
    header[36..<40] = ArraySlice("acsp".utf8)
    header[68..<80] = white[...]
    return header + table + data
  }

  func png(tagged type: String, _ data: [UInt8]) throws -> Image {
    let file = try Image(width: 1, height: 1, rgba: [200, 100, 50, 99]).pngData()
    return try Image(data: file[..<33] + PNGEncoder.chunk(type, data) + file[46...])
  }

  @Test(.needs("libturbojpeg0", "liblcms2-2")) func profilesAreConvertedToSRGB() throws {
    let profile = displayP3
    let (low, high) = profile.reduce((1, 0)) { (($0.0 + Int($1)) % 65521, ($0.1 + $0.0 + Int($1)) % 65521) }
    let size = Array(bigEndian(profile.count, count: 2).reversed())
    let uncompressed: [UInt8] = [0x78, 1, 1] + size + size.map(~) + profile + bigEndian(high << 16 | low)
    expectColor(try png(tagged: "iCCP", "P3\0\0".utf8 + uncompressed)[0, 0], 215, 93, 31, 99)
    expectColor(try jpeg(marker: 0xE2, "ICC_PROFILE\0\u{1}\u{1}".utf8 + profile)[4, 4], 215, 93, 31, within: 2)
  }

  @Test func codedColourSpaces() throws {
    expectColor(try png(tagged: "cICP", [12, 13, 0, 1])[0, 0], 215, 93, 31, 99)
    expectColor(try png(tagged: "cICP", [1, 13, 0, 1])[0, 0], 200, 100, 50, 99, within: 0)
    expectColor(try png(tagged: "iCCP", [1, 0, 0, 9])[0, 0], 200, 100, 50, 99, within: 0)
    #expect(failure { try png(tagged: "cICP", [9, 16, 0, 1]) }.contains("HDR"))
  }

  @Test(arguments: [
    ("GIF89a", "GIF"), ("RIFF....WEBP", "WebP"), ("....ftypheic", "HEIC"), (".PNG........CgBI", "CgBI"),
  ])
  func otherFormatsAreNamed(start: String, name: String) {
    let message = failure { try Image(data: start.utf8) }
    #expect(message.contains(name) && message.contains("convert it with"))
  }

  @Test(.needs("libturbojpeg0"), arguments: ["baseline.jpg", "palette.png"]) func aFileThatEndsEarlyIsAnError(
    name: String
  ) throws {
    let file = try photo(name)
    for length in 0..<file.count - 16 { #expect(throws: LaminaError.self) { try Image(data: file[..<length]) } }
  }
}
