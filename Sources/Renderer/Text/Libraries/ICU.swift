import LaminaSupport

/// Unicode's own library, for line breaks and for how characters stand in vertical text.
struct ICU: SystemLibrary {
  enum Code {
    static let lineBreaks: UInt32 = 2
    static let done: Int32 = -1
    static let verticalOrientation: Int32 = 0x1018
    static let rotated: Int32 = 0
  }

  private let open:
    @convention(c) (UInt32, UnsafePointer<CChar>, UnsafePointer<UInt16>?, Int32, UnsafeMutablePointer<Int32>) -> Handle
  private let next: @convention(c) (Handle) -> Int32
  private let close: @convention(c) (Handle) -> Void
  private let property: @convention(c) (Int32, Int32) -> Int32

  static let source = DynamicLibrary.Source(
    "icuuc", versions: 63...99, package: "libicu72, or the release's own libicu",
    neededFor: "line breaks and vertical text")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    open = try library.function("ubrk_open")
    next = try library.function("ubrk_next")
    close = try library.function("ubrk_close")
    property = try library.function("u_getIntPropertyValue")
  }

  /// For each character, whether a line may start with it (UAX #14, and dictionaries for Thai and its kin).
  func lineStarts(in text: [Unicode.Scalar], language: String?) -> [Bool]? {
    let units = text.flatMap(\.utf16)
    var isStart = [Bool](repeating: false, count: units.count + 1)
    let isOpen = units.withUnsafeBufferPointer { units in
      var status: Int32 = 0
      guard let breaks = open(Code.lineBreaks, language ?? "", units.baseAddress, Int32(units.count), &status) else {
        return false
      }
      while case let offset = next(breaks), offset != Code.done { isStart[Int(offset)] = true }
      close(breaks)
      return true
    }
    return isOpen ? units.indices.filter { !UTF16.isTrailSurrogate(units[$0]) }.map { isStart[$0] } : nil
  }

  /// UAX #50. The brackets and marks that it would turn have upright forms of their own in fonts for vertical text.
  func standsUpright(_ scalar: Unicode.Scalar) -> Bool {
    property(Int32(scalar.value), Code.verticalOrientation) != Code.rotated
  }
}
