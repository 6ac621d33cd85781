import LaminaSupport

struct LittleCMS: SystemLibrary {
  /// Layouts of four bytes.
  enum Layout: UInt32 {
    case rgba = 0x4_0099
    case paddedGrey = 0x3_0189
    case invertedCMYK = 0x6_2021
  }

  static let perceptualIntent: UInt32 = 0

  private let open: @convention(c) (UnsafeRawPointer, UInt32) -> Handle
  private let makeSRGB: @convention(c) () -> Handle
  private let close: @convention(c) (Handle) -> Int32
  private let makeTransform: @convention(c) (Handle, UInt32, Handle, UInt32, UInt32, UInt32) -> Handle
  private let deleteTransform: @convention(c) (Handle) -> Void
  private let apply: @convention(c) (Handle, UnsafeRawPointer, UnsafeMutableRawPointer, UInt32) -> Void

  static let source = DynamicLibrary.Source("lcms2", version: 2, package: "liblcms2-2", neededFor: "a colour profile")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    open = try library.function("cmsOpenProfileFromMem")
    makeSRGB = try library.function("cmsCreate_sRGBProfile")
    close = try library.function("cmsCloseProfile")
    makeTransform = try library.function("cmsCreateTransform")
    deleteTransform = try library.function("cmsDeleteTransform")
    apply = try library.function("cmsDoTransform")
  }

  /// Converts pixels to sRGB in place. Returns whether the profile could.
  func convert(_ pixels: UnsafeMutablePointer<UInt32>, count: Int, from layout: Layout, profile: [UInt8]) throws -> Bool
  {
    guard let source = open(profile, UInt32(profile.count)) else { return false }
    let target = makeSRGB()
    defer {
      _ = close(source)
      _ = close(target)
    }
    guard let transform = makeTransform(source, layout.rawValue, target, Layout.rgba.rawValue, Self.perceptualIntent, 0)
    else { return false }
    defer { deleteTransform(transform) }
    let share = 1 << 18
    try Threads.forEach(count.dividedRoundingUp(by: share)) { job, _ in
      apply(transform, pixels + job * share, pixels + job * share, UInt32(min(share, count - job * share)))
    }
    return true
  }
}
