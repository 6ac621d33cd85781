import Lamina
import Testing

@testable import LaminaCodecs

/// A PNG of one colour with these chunks in place of its own `sRGB`.
func png(red: UInt8, green: UInt8, blue: UInt8, chunks: KeyValuePairs<String, [UInt8]>) throws -> [UInt8] {
  let file = try Image(width: 4, height: 4) { _, _ in Image.Pixel(red: red, green: green, blue: blue, alpha: 255) }
    .pngData()
  let added = chunks.flatMap { type, data -> [UInt8] in
    let body = Array(type.utf8) + data
    let checksum = body.reduce(UInt32.max) { sum, byte in
      (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1) * 0xEDB8_8320 }
    }
    return bigEndian(data.count) + body + bigEndian(Int(~checksum))
  }
  return Array(file[..<33]) + added + file[46...]
}

@Suite struct GammaTests {
  let p3 = [31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000].flatMap { bigEndian($0) }
  let sRGB = [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000].flatMap { bigEndian($0) }

  func pixel(_ chunks: KeyValuePairs<String, [UInt8]>) throws -> Image.Pixel {
    try Image(data: png(red: 200, green: 128, blue: 20, chunks: chunks))[1, 1]
  }

  @Test(arguments: [35000, 55556, 70000, 250_000]) func aGammaIsApplied(gamma: Int) throws {
    let wanted = [200.0, 128, 20].map { sample in
      let light = pow(sample / 255, 100_000 / Double(gamma))
      return 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055)
    }
    expectNear(try pixel(["gAMA": bigEndian(gamma)]).channels, wanted + [255], within: 1)
  }

  @Test func primariesCountBesideAGamma() throws {
    #expect(try pixel(["gAMA": bigEndian(45455), "cHRM": p3]) == pixel(["cICP": [12, 4, 0, 1]]))
  }

  @Test func whatMeansSRGBOrNothingLeavesTheSamples() throws {
    let cases: [KeyValuePairs<String, [UInt8]>] = [
      ["gAMA": bigEndian(45455)], ["gAMA": bigEndian(45455), "cHRM": sRGB], ["cHRM": p3], ["gAMA": bigEndian(0)],
      ["sRGB": [0], "gAMA": bigEndian(70000)], ["gAMA": bigEndian(45455), "cHRM": Array(repeating: 0, count: 32)],
    ]
    for chunks in cases { #expect(try pixel(chunks).channels == [200, 128, 20, 255]) }
  }

  @Test func aGammaOfOneWarns() throws {
    let (folder, log) = (try Folder(), WarningLog())
    let path = try folder.write("a.png", png(red: 128, green: 128, blue: 128, chunks: ["gAMA": bigEndian(100_000)]))
    expectColor(try Scene(contentsOfFile: path, options: log.reading).render()[1, 1], 128, 128, 128)
    #expect(log.all.count == 1 && log.all[0].contains("gAMA"))
  }
}
