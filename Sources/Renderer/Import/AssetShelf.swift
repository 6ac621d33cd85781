import LaminaSupport
import Synchronization

/// What the documents of a batch have in common: their decoded files. Any number of threads may use it.
package final class AssetShelf: Sendable {
  /// Weighed in bytes.
  private let kept = Cache<String, (value: any Sendable, weight: Int)>(capacity: 256 << 20)
  /// A file is kept only once it has been asked for twice, so a photo for each row does not fill the memory.
  private let askedFor = Mutex<Set<Int>>([])

  package init() {}

  func value(for key: String) -> (any Sendable)? { kept.value(for: key, weight: \.weight)?.value }

  func offer(_ value: any Sendable, for key: String, weight: Int) {
    guard !askedFor.withLock({ $0.insert(key.hashValue).inserted }) else { return }
    kept.keep((value, weight), for: key, weight: weight)
  }
}
