import Foundation

extension Data.WritingOptions {
  /// An older name, which Linux's Foundation has dropped.
  public static var atomicWrite: Self { .atomic }
}
