internal import Lamina
import LaminaRuntime

/// Programs write `colors as CFArray`. Without Objective-C's bridging, that compiles only for an alias.
public typealias CFArray = [Any]

public final class CGGradient: Sendable {
  private let core: CoreGradient

  public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: [CGFloat]?) {
    guard let colors = colors as? [CGColor] else { return nil }
    core = CoreGradient(colors.map(\.core), at: locations?.map { Double($0) })
  }

  /// Clear beyond each end that the options do not extend.
  func core(extendedBy options: CGGradientDrawingOptions) -> CoreGradient {
    guard let first = core.stops.first?.color, let last = core.stops.last?.color else { return core }
    var stops = core.stops
    if !options.contains(.drawsBeforeStartLocation) {
      stops = [first.opacity(0), first].map { CoreGradient.Stop(color: $0, location: 0) } + stops
    }
    if !options.contains(.drawsAfterEndLocation) {
      stops += [last, last.opacity(0)].map { CoreGradient.Stop(color: $0, location: 1) }
    }
    return CoreGradient(stops: stops)
  }
}

public struct CGGradientDrawingOptions: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let drawsBeforeStartLocation = Self(rawValue: 1 << 0)
  public static let drawsAfterEndLocation = Self(rawValue: 1 << 1)
}
