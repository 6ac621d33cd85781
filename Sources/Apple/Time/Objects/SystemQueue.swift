import CTime

/// One of libdispatch's queues. It says what kind it is and whether it is suspended, but is given no work.
struct SystemQueue: Equatable, @unchecked Sendable {
  static let main = SystemQueue(SystemFunction<Address>("_dispatch_main_q").real)

  private static let label = SystemFunction<@convention(c) (Address) -> UnsafePointer<CChar>>(
    "dispatch_queue_get_label")
  private static let specific = SystemFunction<@convention(c) (Address, Address) -> Address?>(
    "dispatch_queue_get_specific")
  // These are the references that libdispatch itself holds, which may outlast the program's last.
  private static let retain = SystemFunction<@convention(c) (Address) -> Address>("_os_object_retain_internal")
  private static let release = SystemFunction<@convention(c) (Address) -> Void>("_os_object_release_internal")

  private let address: Address

  init(_ address: Address) { self.address = address }

  /// This queue, its target, and so on up to a global one.
  var chain: [SystemQueue] {
    Array(sequence(first: address, next: lamina_dispatch_target)).map(SystemQueue.init)
  }

  var label: String { String(cString: Self.label.real(address)) }
  var isGlobal: Bool { lamina_dispatch_target(address) == nil }
  var isSerial: Bool { lamina_dispatch_is_serial(address) }
  var isSuspended: Bool { !isGlobal && lamina_dispatch_is_suspended(address) }

  func value(for key: Address) -> Address? { Self.specific.real(address, key) }

  func retain() { _ = Self.retain.real(address) }
  func release() { Self.release.real(address) }
}

enum DispatchReferences {
  static let retain = SystemFunction<@convention(c) (Address) -> Void>("dispatch_retain")
  static let release = SystemFunction<@convention(c) (Address) -> Void>("dispatch_release")
}
