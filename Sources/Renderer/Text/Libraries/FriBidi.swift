import LaminaSupport

struct FriBidi: SystemLibrary {
  typealias Words = UnsafePointer<UInt32>
  typealias Out = UnsafeMutablePointer<UInt32>

  static let directionOfFirstLetter: UInt32 = 0x40
  static let leftToRight: UInt32 = 0x110
  static let rightToLeft: UInt32 = 0x111

  let types: @convention(c) (Words, Int32, Out) -> Void
  let brackets: @convention(c) (Words, Int32, Words, Out) -> Void
  let levels: @convention(c) (Words, Words, Int32, Out, UnsafeMutablePointer<Int8>) -> Int8

  static let source = DynamicLibrary.Source(
    "fribidi", version: 0, package: "libfribidi0", neededFor: "text beyond the European alphabets")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    types = try library.function("fribidi_get_bidi_types")
    brackets = try library.function("fribidi_get_bracket_types")
    levels = try library.function("fribidi_get_par_embedding_levels_ex")
  }
}
