public struct NWInterface: Hashable, Sendable {
  public enum InterfaceType: Sendable { case other, wifi, cellular, wiredEthernet, loopback }

  public let type: InterfaceType
  public let name: String
}

/// There is no network.
public struct NWPath: Equatable, Sendable {
  public enum Status: Sendable { case satisfied, unsatisfied, requiresConnection }

  public let status = Status.unsatisfied
  public let availableInterfaces: [NWInterface] = []
  public let isExpensive = false
  public let isConstrained = false

  public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool {
    availableInterfaces.contains { $0.type == type }
  }
}

/// It tells of the path once, since that never changes.
public final class NWPathMonitor: AsyncSequence, @unchecked Sendable {
  @preconcurrency public var pathUpdateHandler: (@Sendable (NWPath) -> Void)?
  public let currentPath = NWPath()
  public private(set) var queue: DispatchQueue?

  public init() {}
  public init(requiredInterfaceType: NWInterface.InterfaceType) {}

  public func start(queue: DispatchQueue) {
    self.queue = queue
    queue.async { [self] in pathUpdateHandler?(currentPath) }
  }

  public func cancel() { pathUpdateHandler = nil }

  public func makeAsyncIterator() -> AsyncStream<NWPath>.Iterator {
    AsyncStream { $0.yield(currentPath) }.makeAsyncIterator()
  }
}
