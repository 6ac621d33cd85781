import LaminaSupport

struct PNGChunk {
  let type: String
  let data: ArraySlice<UInt8>
  /// With its length and checksum.
  let whole: ArraySlice<UInt8>

  var isIntact: Bool { (try? PNGEncoder.chunk(type, Array(data)))?.suffix(4) == whole.suffix(4) }

  /// The chunks of a file, as far as they are whole.
  static func all(in file: [UInt8]) -> some Sequence<PNGChunk> {
    sequence(state: PNGEncoder.signature.count) { offset in
      guard let size = file.number(at: offset, count: 4), offset + 12 + size <= file.count else { return nil }
      let whole = file[offset..<offset + 12 + size]
      offset = whole.endIndex
      let type = String(decoding: whole.dropFirst(4).prefix(4), as: UTF8.self)
      return PNGChunk(type: type, data: whole.dropFirst(8).dropLast(4), whole: whole)
    }
  }
}
