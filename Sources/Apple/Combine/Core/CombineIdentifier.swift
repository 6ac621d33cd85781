import Foundation

public struct CombineIdentifier: Hashable, CustomStringConvertible {
  private static let lock = NSLock()
  nonisolated(unsafe) private static var lastNumber: UInt = 0

  private let number: UInt

  public init() {
    number = Self.lock.withLock {
      Self.lastNumber += 1
      return Self.lastNumber
    }
  }

  public init(_ object: AnyObject) { number = UInt(bitPattern: ObjectIdentifier(object)) }

  public var description: String { "0x" + String(number, radix: 16) }
}

public protocol CustomCombineIdentifierConvertible {
  var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
  public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}
