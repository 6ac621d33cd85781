import LaminaSupport

/// A JPEG file taken apart, and put together again without its harmless oddities. libjpeg reports only its first
/// warning, so one of those would hide any damage after it.
struct JPEGFile {
  enum Marker {
    static let progressiveFrames: [UInt8] = [0xC2, 0xCA]
    static let sequentialFrames: [UInt8] = [0xC0, 0xC1, 0xC9]
    static let arithmeticFrames: [UInt8] = [0xC9, 0xCA]
    static let restarts: ClosedRange<UInt8> = 0xD0...0xD7
    static let start: UInt8 = 0xD8
    static let end: UInt8 = 0xD9
    static let scan: UInt8 = 0xDA
    static let jfif: UInt8 = 0xE0
    static let exif: UInt8 = 0xE1
    static let profile: UInt8 = 0xE2
  }

  /// What libjpeg is to read.
  private(set) var tidied: [UInt8] = [0xFF, Marker.start]
  private(set) var segments: [(marker: UInt8, data: ArraySlice<UInt8>)] = []
  /// Some writers leave the end marker out, so its absence alone is no damage.
  private(set) var hasEnd = false
  /// For each component of a progressive file, a bit for each coefficient that no scan has given in full.
  private var wantedCoefficients: [UInt8: UInt64] = [:]
  private var isSequential = false

  /// Whether, for all that libjpeg would say, data may be missing from a file with no end marker: scans of a
  /// progressive one are still to come, or the coding is arithmetic, in which any bytes are a whole picture.
  var mayLackData: Bool {
    wantedCoefficients.values.contains { $0 != 0 } || segments.contains { Marker.arithmeticFrames.contains($0.marker) }
  }

  init(_ file: [UInt8]) throws {
    tidied.reserveCapacity(file.count + 2)
    var offset = 2
    while let place = Self.nextMarker(in: file, from: offset) {
      let marker = file[place + 1]
      hasEnd = marker == Marker.end
      if hasEnd { break }
      guard let size = file.number(at: place + 2, count: 2), place + 2 + size <= file.count else {
        throw LaminaError("damaged JPEG: it is cut short")
      }
      offset = place + 2 + max(size, 2)
      add(marker, data: file[place + 4..<offset])
      guard marker == Marker.scan else { continue }
      let scanEnd = Self.nextMarker(in: file, from: offset) ?? Self.endOfData(in: file)
      tidied += file[offset..<max(scanEnd, offset)]
    }
    tidied += [0xFF, Marker.end]
  }

  private mutating func add(_ marker: UInt8, data: ArraySlice<UInt8>) {
    segments.append((marker, data))
    var fields = Array(data)
    switch marker {
    case Marker.jfif where data.has("JFIF\0") && fields.count > 5:
      fields[5] = 1  // The major version, of which there is only one.
    case _ where Marker.sequentialFrames.contains(marker): isSequential = true
    case _ where Marker.progressiveFrames.contains(marker):
      for index in stride(from: 6, to: fields.count, by: 3) { wantedCoefficients[fields[index]] = .max }
    case Marker.scan where fields.count >= 6:
      let tail = fields.count - 3
      // Some phones write zeros for the range of a sequential scan, which is always all 64 coefficients.
      if isSequential { fields[tail...] = [0, 63, 0] }
      let first = min(fields[tail], 63)
      let last = min(fields[tail + 1], 63)
      let reachesLastBit = fields[tail + 2] & 15 == 0
      for index in stride(from: 1, to: tail, by: 2) where reachesLastBit {
        wantedCoefficients[fields[index]]? &= ~(UInt64.max << first & UInt64.max >> (63 - last))
      }
    default: break
    }
    tidied += [0xFF, marker] + bigEndian(fields.count + 2, count: 2) + fields
  }

  /// Passes over a scan's data with its restart markers, and over stray bytes.
  private static func nextMarker(in file: [UInt8], from start: Int) -> Int? {
    (start..<max(file.count - 1, start)).first { index in
      file[index] == 0xFF && (2..<0xFF).contains(file[index + 1]) && !Marker.restarts.contains(file[index + 1])
    }
  }

  /// A copy that was broken off often leaves zeros to the file's full length, and zeros decode as a picture.
  private static func endOfData(in file: [UInt8]) -> Int {
    let zerosThatMayBeData = 2
    return min((file.lastIndex { $0 != 0 } ?? 0) + 1 + zerosThatMayBeData, file.count)
  }
}
