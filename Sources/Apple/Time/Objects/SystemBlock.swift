import CTime

/// A closure in the form in which C gets it. It may be a `DispatchWorkItem`.
struct SystemBlock {
  private static let copy = SystemFunction<@convention(c) (Address) -> Address>("_Block_copy")
  private static let release = SystemFunction<@convention(c) (Address) -> Void>("_Block_release")

  private let address: Address

  init(_ address: Address) { self.address = address }

  var isBarrier: Bool { lamina_block_is_barrier(address) }
  var isCancelled: Bool { lamina_block_is_cancelled(address) }
  var hasRun: Bool { lamina_block_has_run(address) }

  func call() { lamina_block_call(address) }
  func call(with index: Int) { lamina_block_call_with_index(address, index) }

  /// A copy that lasts until it is released.
  func kept() -> SystemBlock { SystemBlock(Self.copy.real(address)) }

  func release() { Self.release.real(address) }

  /// If the call never comes, the block is never freed, as when a process ends: to free a semaphore that it was to
  /// signal would be a crash.
  func keptForOneCall() -> () -> Void {
    let copy = kept()
    return {
      copy.call()
      copy.release()
    }
  }
}

/// A block that lasts as long as this object does.
final class Handler {
  let block: SystemBlock

  init(_ block: SystemBlock) { self.block = block.kept() }

  deinit { block.release() }

  func call() { block.call() }
}
