/// The sources of random numbers, but for the kernel's, which is among `SystemCalls`.
enum Chance {
  private typealias Identifier = SystemFunction<@convention(c) (Address) -> Void>

  private static let word = SystemFunction<@convention(c) () -> UInt32>("arc4random")
  private static let wordBelow = SystemFunction<@convention(c) (UInt32) -> UInt32>("arc4random_uniform")
  private static let bytes = SystemFunction<@convention(c) (Address?, Int) -> Void>("arc4random_buf")
  private static let fraction = SystemFunction<@convention(c) () -> Double>("drand48")
  private static let seed = SystemFunction<@convention(c) (Int) -> Void>("srand48")
  private static let uuid = Identifier("_foundation_uuid_generate_random")
  private static let nsUUID = Identifier("_cf_uuid_generate_random")

  static func redirect() {
    word.redirect { Strand.current?.scheduler.dice.word() ?? Chance.word.real() }
    wordBelow.redirect { bound in
      guard let strand = Strand.current else { return Chance.wordBelow.real(bound) }
      return strand.scheduler.dice.word().multipliedFullWidth(by: bound).high
    }
    bytes.redirect { start, count in
      guard let strand = Strand.current else { return Chance.bytes.real(start, count) }
      strand.scheduler.dice.fill(UnsafeMutableRawBufferPointer(start: start, count: count))
    }
    fraction.redirect { Strand.current?.scheduler.dice.fraction48() ?? Chance.fraction.real() }
    seed.redirect { Strand.current?.scheduler.dice.seed48($0) ?? Chance.seed.real($0) }
    uuid.redirect { Strand.current?.scheduler.dice.fill(uuid: $0) ?? Chance.uuid.real($0) }
    nsUUID.redirect { Strand.current?.scheduler.dice.fill(uuid: $0) ?? Chance.nsUUID.real($0) }
  }
}

extension Dice {
  /// RFC 4122's version 4.
  fileprivate mutating func fill(uuid address: Address) {
    let bytes = UnsafeMutableRawBufferPointer(start: address, count: 16)
    let version = 6
    let variant = 8
    fill(bytes)
    bytes[version] = bytes[version] & 0x0F | 0x40
    bytes[variant] = bytes[variant] & 0x3F | 0x80
  }
}
