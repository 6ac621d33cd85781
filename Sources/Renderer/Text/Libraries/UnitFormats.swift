import LaminaSupport

/// ICU's words for amounts of units, and for times from now. Each gives an empty text for what ICU rejects.
package struct UnitFormats: SystemLibrary {
  package enum Width: Int32, Sendable { case wide, short, narrow }

  private typealias Status = UnsafeMutablePointer<Int32>
  private typealias Name = UnsafePointer<CChar>
  private typealias Text = UnsafePointer<UInt16>
  private typealias Room = UnsafeMutablePointer<UInt16>
  private typealias Close = @convention(c) (Handle) -> Void
  private typealias FormatRelative = @convention(c) (Handle, Double, Int32, Room, Int32, Status) -> Int32

  private let openNumbers: @convention(c) (Text, Int32, Name, Status) -> Handle
  private let openResult: @convention(c) (Status) -> Handle
  private let formatNumber: @convention(c) (Handle, Double, Handle, Status) -> Void
  private let readResult: @convention(c) (Handle, Room, Int32, Status) -> Int32
  private let openLists: @convention(c) (Name, Int32, Int32, Status) -> Handle
  private let formatList:
    @convention(c) (Handle, UnsafePointer<Text?>, UnsafePointer<Int32>, Int32, Room, Int32, Status) -> Int32
  private let openRelative: @convention(c) (Name, Handle, Int32, Int32, Status) -> Handle
  private let formatNamed, formatNumeric: FormatRelative
  private let closeNumbers, closeResult, closeLists, closeRelative: Close

  package static let source = DynamicLibrary.Source(
    "icui18n", versions: 68...99, package: "libicu72, or the release's own libicu", neededFor: "formatting units")
  package static let shared = load()

  private static let longestText = 1024
  // ICU's constants.
  private static let listOfUnits: Int32 = 2
  private static let noCapitalization: Int32 = 256
  private static let relativeUnits = ["year", "quarter", "month", "week", "day", "hour", "minute", "second"]
  private static let widthNames = ["full-name", "short", "narrow"]

  package init(_ library: DynamicLibrary) throws {
    openNumbers = try library.function("unumf_openForSkeletonAndLocale")
    openResult = try library.function("unumf_openResult")
    formatNumber = try library.function("unumf_formatDouble")
    readResult = try library.function("unumf_resultToString")
    closeNumbers = try library.function("unumf_close")
    closeResult = try library.function("unumf_closeResult")
    openLists = try library.function("ulistfmt_openForType")
    formatList = try library.function("ulistfmt_format")
    closeLists = try library.function("ulistfmt_close")
    openRelative = try library.function("ureldatefmt_open")
    formatNamed = try library.function("ureldatefmt_format")
    formatNumeric = try library.function("ureldatefmt_formatNumeric")
    closeRelative = try library.function("ureldatefmt_close")
  }

  /// - Parameter options: Words of ICU's number skeletons.
  package func text(of value: Double, unit: String, width: Width, options: [String] = [], locale: String) -> String {
    let words = ["unit/\(unit)", "unit-width-\(Self.widthNames[Int(width.rawValue)])"] + options
    let skeleton = Array(words.joined(separator: " ").utf16)
    return Self.written { room, size, status in
      let formatter = openNumbers(skeleton, Int32(skeleton.count), locale, status)
      defer { closeNumbers(formatter) }
      let result = openResult(status)
      defer { closeResult(result) }
      formatNumber(formatter, value, result, status)
      return readResult(result, room, size, status)
    }
  }

  /// As in "1 hour, 10 minutes".
  package func list(of amounts: [String], width: Width, locale: String) -> String {
    let lengths = amounts.map { Int32($0.utf16.count) }
    return Array(amounts.joined().utf16).withUnsafeBufferPointer { all in
      let starts = lengths.indices.map { all.baseAddress?.advanced(by: Int(lengths[..<$0].reduce(0, +))) }
      return Self.written { room, size, status in
        let formatter = openLists(locale, Self.listOfUnits, width.rawValue, status)
        defer { closeLists(formatter) }
        return formatList(formatter, starts, lengths, Int32(lengths.count), room, size, status)
      }
    }
  }

  /// As in "2 days ago", or "yesterday" if it is named.
  package func relativeText(of count: Double, unit: String, width: Width, isNamed: Bool, locale: String) -> String {
    Self.written { room, size, status in
      let formatter = openRelative(locale, nil, width.rawValue, Self.noCapitalization, status)
      defer { closeRelative(formatter) }
      return (isNamed ? formatNamed : formatNumeric)(
        formatter, count, Int32(Self.relativeUnits.firstIndex(of: unit) ?? 0), room, size, status)
    }
  }

  /// Each of ICU's functions does nothing once the status tells of a failure.
  private static func written(by write: (Room, Int32, Status) -> Int32) -> String {
    var text = [UInt16](repeating: 0, count: longestText)
    var status: Int32 = 0
    let length = write(&text, Int32(longestText), &status)
    return status > 0 ? "" : String(decoding: text.prefix(Int(length)), as: UTF16.self)
  }
}
