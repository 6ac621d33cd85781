/// What Swift asks of the kernel through `syscall`: random bytes, and to wait for a `Mutex` or a global's first value.
enum SystemCalls {
  /// It takes any number of words, which both kinds of processor pass as they do a fixed number.
  private static let call = SystemFunction<@convention(c) (Int, Int, Int, Int, Int, Int, Int) -> Int>("syscall")

  // These are not stored, since Swift calls `syscall` to set up a stored one.
  #if arch(x86_64)
    private static var getRandom: Int { 318 }
    private static var futex: Int { 202 }
  #else
    private static var getRandom: Int { 278 }
    private static var futex: Int { 98 }
  #endif
  /// `FUTEX_LOCK_PI_PRIVATE`, and the bits of such a lock that name its owner.
  private static var lockOperation: Int32 { 134 }
  private static var ownerBits: Int32 { 0x3FFF_FFFF }

  static func redirect() {
    call.redirect { number, first, second, third, fourth, fifth, sixth in
      if number == SystemCalls.getRandom, let strand = Strand.current {
        strand.scheduler.dice.fill(UnsafeMutableRawBufferPointer(start: Address(bitPattern: first), count: second))
        return second
      }
      if number == SystemCalls.futex, Int32(truncatingIfNeeded: second) == SystemCalls.lockOperation,
        let lock = UnsafePointer<Int32>(bitPattern: first)
      {
        Strand.current?.waitForOtherStrands(toRelease: { lock.pointee & SystemCalls.ownerBits })
      }
      return SystemCalls.call.real(number, first, second, third, fourth, fifth, sixth)
    }
  }
}
