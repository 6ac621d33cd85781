import LaminaRaster
import LaminaSupport

/// An ICC profile, applied by Little CMS.
struct ColorProfile {
  private let bytes: [UInt8]

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Converts RGB or grey pixels in place. sRGB is left as it is, and needs no library.
  func convertToSRGB(_ rows: PixelRows) throws {
    if bytes.has("GRAY", at: 16) {
      var ramp = (0...255).map { UInt32($0) * 0x01_0101 }
      try ramp.withUnsafeMutableBufferPointer { _ = try convert($0.baseAddress, count: 256, from: .paddedGrey) }
      for index in 0..<rows.width * rows.height {
        rows.start[index] = rows.start[index] & 0xFF00_0000 | ramp[Int(rows.start[index] & 255)] & 0xFF_FFFF
      }
    } else if bytes.has("RGB ", at: 16), !isSRGB {
      _ = try convert(rows.start, count: rows.width * rows.height, from: .rgba)
    }
  }

  /// Converts Adobe's inverted CMYK in place, and leaves the fourth byte. Returns whether the profile could.
  func convertCMYKToSRGB(_ rows: PixelRows) throws -> Bool {
    try bytes.has("CMYK", at: 16) && convert(rows.start, count: rows.width * rows.height, from: .invertedCMYK)
  }

  /// Whether the description starts with "sRGB", in ASCII or UTF-16.
  private var isSRGB: Bool {
    let tags = (0..<min(bytes.number(at: 128, count: 4) ?? 0, 256)).map { 132 + 12 * $0 }
    guard let tag = tags.first(where: { bytes.has("desc", at: $0) }), let offset = bytes.number(at: tag + 4, count: 4)
    else { return false }
    let start = bytes.has("mluc", at: offset) ? bytes.number(at: offset + 24, count: 4) ?? 0 : 12
    let text = bytes.dropFirst(offset + start).prefix(32).filter { $0 != 0 }
    return text.has("sRGB")
      && !String(decoding: text, as: UTF8.self).lowercased().split(separator: " ").contains {
        $0.hasPrefix("(linear") || $0.hasPrefix("linear")
      }
  }

  /// Little CMS's codes for layouts of four bytes.
  private enum Layout: UInt32 {
    case rgba = 0x4_0099
    case paddedGrey = 0x3_0189
    case invertedCMYK = 0x6_2021
  }

  private func convert(_ pixels: UnsafeMutablePointer<UInt32>?, count: Int, from layout: Layout) throws -> Bool {
    let cms = try LittleCMS.shared.get()
    guard let source = cms.open(bytes, UInt32(bytes.count)) else { return false }
    let target = cms.makeSRGB()
    defer {
      _ = cms.close(source)
      _ = cms.close(target)
    }
    guard let pixels, let transform = cms.makeTransform(source, layout.rawValue, target, Layout.rgba.rawValue, 0, 0)
    else { return false }
    defer { cms.deleteTransform(transform) }
    let share = 1 << 18
    try Threads.forEach(count.dividedRoundingUp(by: share), threads: Threads.available) { job, _ in
      cms.apply(transform, pixels + job * share, pixels + job * share, UInt32(min(share, count - job * share)))
    }
    return true
  }
}

private struct LittleCMS: Sendable {
  let open: @convention(c) (UnsafeRawPointer, UInt32) -> Handle
  let makeSRGB: @convention(c) () -> Handle
  let close: @convention(c) (Handle) -> Int32
  let makeTransform: @convention(c) (Handle, UInt32, Handle, UInt32, UInt32, UInt32) -> Handle
  let deleteTransform: @convention(c) (Handle) -> Void
  let apply: @convention(c) (Handle, UnsafeRawPointer, UnsafeMutableRawPointer, UInt32) -> Void

  static let shared = Result {
    let library = try DynamicLibrary("lcms2", versions: [2], package: "liblcms2-2", neededFor: "a colour profile")
    return try LittleCMS(
      open: library.function("cmsOpenProfileFromMem"), makeSRGB: library.function("cmsCreate_sRGBProfile"),
      close: library.function("cmsCloseProfile"), makeTransform: library.function("cmsCreateTransform"),
      deleteTransform: library.function("cmsDeleteTransform"), apply: library.function("cmsDoTransform"))
  }
}
