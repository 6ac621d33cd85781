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

  @Test(.needsJPEG, arguments: ["baseline", "progressive", "cmyk", "grey"]) func everyKindOfJPEG(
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
    .needsJPEG, arguments: zip(1...8, ["RBWK", "BRKW", "KWBR", "WKRB", "RWBK", "WRKB", "KBWR", "BKRW"]))
  func exifTurnsAPhotoUpright(code: UInt8, corners: String) throws {
    let table: [UInt8] = [0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, code, 0, 0]
    let image = try jpeg(marker: 0xE1, "Exif\0\0MM".utf8 + table)
    let reds = [
      image[2, 2], image[image.width - 2, 2], image[2, image.height - 2], image[image.width - 2, image.height - 2],
    ].map(\.red)
    #expect(reds.map { $0 < 10 ? "K" : $0 < 99 ? "B" : $0 < 230 ? "R" : "W" }.joined() == corners)
  }

  static let p3 = [[0.51512, 0.2412, -0.00105], [0.29198, 0.69225, 0.04189], [0.1571, 0.06657, 0.78407]]
  static let rec709 = [[0.43607, 0.22249, 0.01392], [0.38515, 0.71687, 0.09708], [0.14307, 0.06061, 0.7141]]

  /// An ICC profile from published primaries, adapted to D50, with sRGB's curve or a straight one.
  func profile(_ primaries: [[Double]], isLinear: Bool = false, name: String = "", space: String = "RGB ") -> [UInt8] {
    func fixed(_ values: [Double]) -> [UInt8] { values.flatMap { bigEndian(Int(($0 * 65536).rounded())) } }
    let (xyz, white) = (Array("XYZ \0\0\0\0".utf8), fixed([0.9642, 1, 0.8249]))
    let bend = isLinear ? [1, 1, 0, 1, 0] : [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
    let curve = "para\0\0\0\0\0\u{3}\0\0".utf8 + fixed(bend)
    let description = "desc\0\0\0\0".utf8 + bigEndian(20) + (name.utf8 + [UInt8](repeating: 0, count: 20)).prefix(20)
    let tags = [
      ("desc", description), ("wtpt", xyz + white), ("rXYZ", xyz + fixed(primaries[0])),
      ("gXYZ", xyz + fixed(primaries[1])), ("bXYZ", xyz + fixed(primaries[2])), ("rTRC", curve), ("gTRC", curve),
      ("bTRC", curve), ("kTRC", curve),
    ]
    var (table, data) = (bigEndian(tags.count), [UInt8]())
    for (name, bytes) in tags {
      table += name.utf8 + bigEndian(132 + 12 * tags.count + data.count) + bigEndian(bytes.count)
      data += bytes
    }
    var header = [UInt8](repeating: 0, count: 128)
    header[0..<4] = bigEndian(128 + table.count + data.count)[...]
    header[8..<24] = ArraySlice("\u{4}\0\0\0mntr\(space)XYZ ".utf8)
    header[36..<40] = ArraySlice("acsp".utf8)
    header[68..<80] = white[...]
    return header + table + data
  }

  func pngFile(tagged type: String, _ data: [UInt8]) throws -> [UInt8] {
    let file = try Image(width: 1, height: 1, rgba: [200, 100, 50, 99]).pngData()
    return try file[..<33] + PNGEncoder.chunk(type, data) + file[46...]
  }

  func png(tagged type: String, _ data: [UInt8]) throws -> Image { try Image(data: pngFile(tagged: type, data)) }

  func pngFile(profile: [UInt8]) throws -> [UInt8] {
    let (low, high) = profile.reduce((1, 0)) { (($0.0 + Int($1)) % 65521, ($0.1 + $0.0 + Int($1)) % 65521) }
    let size = Array(bigEndian(profile.count, count: 2).reversed())
    let uncompressed: [UInt8] = [0x78, 1, 1] + size + size.map(~) + profile + bigEndian(high << 16 | low)
    return try pngFile(tagged: "iCCP", "ICC\0\0".utf8 + uncompressed)
  }

  func expectColour(under profile: [UInt8], _ red: Double, _ green: Double, _ blue: Double) throws {
    expectColor(try Image(data: pngFile(profile: profile))[0, 0], red, green, blue, 99)
    expectColor(try jpeg(marker: 0xE2, "ICC_PROFILE\0\u{1}\u{1}".utf8 + profile)[4, 4], red, green, blue, within: 2)
  }

  @Test(.needsProfiles) func profilesAreJudgedByTheirNumbersAndNotTheirNames() throws {
    try expectColour(under: profile(Self.p3), 215, 93, 31)
    try expectColour(under: profile(Self.p3, name: "sRGB IEC61966-2.1"), 215, 93, 31)
    try expectColour(under: profile(Self.rec709, isLinear: true, name: "sRGB-elle-V2-g10"), 229, 168, 122)
  }

  @Test(.needsProfiles) func aGreyProfileOnColoursIsIgnored() throws {
    try expectColour(under: profile(Self.p3, isLinear: true, space: "GRAY"), 200, 100, 50)
  }

  @Test func anSRGBProfileOfAnyNameNeedsNoLibrary() throws {
    let folder = try Folder()
    try folder.write("a.png", pngFile(profile: profile(Self.rec709, name: "My monitor")))
    #expect(try folder.run("LAMINA_WITHOUT=lcms2 lamina render a.png -o b.png").status == 0)
  }

  /// Worked out from the primaries and curves of ITU-T H.273.
  @Test(
    arguments: [
      ([12, 13, 0, 1], [215, 93, 31]), ([1, 13, 0, 1], [200, 100, 50]), ([6, 6, 0, 1], [192, 94, 37]),
      ([1, 4, 0, 1], [201, 100, 46]), ([1, 8, 0, 1], [229, 168, 122]), ([2, 2, 0, 1], [200, 100, 50]),
      ([1, 13, 0, 0], [214, 98, 40]),
    ] as [([UInt8], [Double])])
  func codedColourSpaces(codes: [UInt8], wanted: [Double]) throws {
    expectNear(try png(tagged: "cICP", codes)[0, 0].channels, wanted + [99], within: 1)
  }

  @Test func onlyHDRIsRefusedForItsColours() throws {
    expectColor(try png(tagged: "iCCP", [1, 0, 0, 9])[0, 0], 200, 100, 50, 99, within: 0)
    for curve: UInt8 in [16, 18] { #expect(failure { try png(tagged: "cICP", [9, curve, 0, 1]) }.contains("HDR")) }
  }

  @Test(.needsJPEG, arguments: ["baseline.jpg", "progressive.jpg", "palette.png"])
  func aFileThatEndsEarlyIsAnError(name: String) throws {
    let file = try photo(name)
    for length in 0..<file.count - 16 { #expect(throws: LaminaError.self) { try Image(data: file[..<length]) } }
  }

  /// libjpeg warns of these, and reports no warning after the first.
  func withOddities(_ file: [UInt8]) -> [UInt8] {
    var odd = file
    odd[11] = 2  // JFIF's version.
    odd.insert(contentsOf: [0, 0], at: 4 + (file.number(at: 4, count: 2) ?? 0))
    return odd
  }

  @Test(.needsJPEG, arguments: ["baseline.jpg", "progressive.jpg"]) func harmlessOdditiesHideNoDamage(name: String)
    throws
  {
    let file = try withOddities(photo(name))
    let whole = try Image(data: photo(name))
    let padding = [UInt8](repeating: 0, count: 400)
    for sound in [file, file.dropLast(2), file + padding, file.dropLast(2) + padding] {
      #expect(try Image(data: sound) == whole)
    }
    for length in 0..<file.count - 6 {
      #expect(throws: LaminaError.self, "\(length)") { try Image(data: file[..<length]) }
      #expect(throws: LaminaError.self, "\(length)") { try Image(data: file[..<length] + padding) }
    }
    let secondFrame: [UInt8] = [0xFF, 0xC0, 0, 11, 8, 0, 1, 0, 1, 1, 1, 17, 0]
    #expect(failure { try Image(data: file.dropLast(2) + secondFrame + [0xFF, 0xD9]) }.contains("damaged JPEG"))
  }

  @Test(.needsJPEG) func strayBytesDoNotHideTheOrientation() throws {
    let exif: [UInt8] = "Exif\0\0MM".utf8 + [0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0]
    var file = try withOddities(photo("baseline.jpg"))
    file.insert(contentsOf: [0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif, at: 22)
    #expect(try Image(data: file).height == 32)
  }
}
