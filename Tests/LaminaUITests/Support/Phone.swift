import Lamina
import LaminaRuntime
import LaminaTime
import SwiftUI
import Synchronization
import Testing

/// A view in a window, which a test asks and touches.
@MainActor struct Phone {
  private let device: Device
  private let window: SwiftUI.Window
  private let log = Log()

  private final class Log: Sendable { let messages = Mutex<[String]>([]) }

  init(_ view: some SwiftUI.View, width: Double = 320, height: Double = 480, safeArea: Insets = Insets()) throws {
    var variant = Variant()
    variant.display = .size(Size(width: width, height: height))
    variant.safeArea = safeArea
    try self.init(view, as: variant)
  }

  init(_ view: some SwiftUI.View, as variant: Variant, assets: [String] = []) throws {
    device = Device { [log] message in log.messages.withLock { $0.append(message) } }
    try device.become(variant)
    device.assets.folders = assets
    window = SwiftUI.Window(view, on: device)
    try wait(0)
  }

  var warnings: [String] { log.messages.withLock { $0 } }
  var time: Double { device.clock.now }
  var regions: [SwiftUI.Region] { window.tree.all.filter { !$0.isHidden } }
  var texts: [String] { regions.filter { $0.role == .text }.compactMap(\.label) }

  /// The outermost with that label or identifier.
  func region(_ name: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> SwiftUI.Region {
    let found = regions.first { $0.label == name || $0.identifier == name }
    return try #require(found, "\(name) is not among \(texts)", sourceLocation: sourceLocation)
  }

  func region(_ role: SwiftUI.Region.Role, sourceLocation: SourceLocation = #_sourceLocation) throws -> SwiftUI.Region {
    try #require(regions.first { $0.role == role }, "there is no \(role.name)", sourceLocation: sourceLocation)
  }

  func frame(_ name: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> CGRect {
    let frame = try region(name, sourceLocation: sourceLocation).frame
    return CGRect(x: frame.minX, y: frame.minY, width: frame.width, height: frame.height)
  }

  func picture() throws -> LaminaPaint.Image {
    try Lamina.Scene(size: window.size) { [layer = window.layer] _ in layer }.render()
  }

  func wait(_ seconds: Double) throws { try running { try window.advance(to: time + seconds) } }
  func waitForRest() throws { try running { try window.advance() } }
  func type(_ text: String) throws { try take("type " + text.debugDescription) }

  /// Does something as the program's own code would.
  func run(_ change: () -> Void) throws {
    running(change)
    try wait(0)
  }

  /// Each starts at rest, and the last is not waited for.
  func take(_ steps: String...) throws {
    try running { try steps.map(UserStep.init).forEach(StepTaker(in: window).take) }
  }

  /// In no time, whether or not the view is at rest.
  func tap(_ name: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    let point = try region(name, sourceLocation: sourceLocation).frame.center
    try running {
      try window.perform { window.finger.press(at: point) }
      try window.perform(window.finger.lift)
    }
  }

  func slide(to fraction: Double) throws {
    let point = try region(.slider).frame.center
    try take("set \(point.x),\(point.y) \(fraction * 100)%")
  }

  func scroll(x: Double = 0, y: Double = 0) throws {
    let point = try region(.scrollView).frame.center
    try running { try window.perform { window.nudge(at: point, by: Point(x, y)) } }
  }

  var tree: AccessibilityNode { AccessibilityNode(window.tree) }

  private func running<Value>(_ body: () throws -> Value) rethrows -> Value {
    try device.clock.takingOver { try device.whileCurrent(body) }
  }
}

/// What a test's views tell it, in order.
final class Journal {
  var entries: [String] = []

  func note(_ entry: String) { entries.append(entry) }

  /// Those since the last call.
  func news() -> [String] {
    defer { entries = [] }
    return entries
  }
}

/// A value that a test changes from outside.
final class Setting<Value>: ObservableObject {
  @Published var value: Value

  init(_ value: Value) { self.value = value }
}

/// Content that is made from a shared value.
struct Following<Value, Content: SwiftUI.View>: SwiftUI.View {
  @ObservedObject private var shared: Setting<Value>
  private let content: (Value) -> Content

  init(_ shared: Setting<Value>, @SwiftUI.ViewBuilder content: @escaping (Value) -> Content) {
    self.shared = shared
    self.content = content
  }

  var body: some SwiftUI.View { content(shared.value) }
}

/// Content with a state of its own.
struct Holding<Value, Content: SwiftUI.View>: SwiftUI.View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ value: Value, @SwiftUI.ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    self.value = value
    self.content = content
  }

  var body: some SwiftUI.View { content($value) }
}

extension SwiftUI.View {
  /// Puts the view's frame into the tree.
  func named(_ name: String) -> some SwiftUI.View {
    accessibilityElement(children: .contain).accessibilityIdentifier(name)
  }

  func noting(comingAndGoingOf name: String, in journal: Journal) -> some SwiftUI.View {
    onAppear { journal.note("+" + name) }.onDisappear { journal.note("-" + name) }
  }
}

/// SplitMix64, so that a property test meets the same cases on every run.
struct SeededDice: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
    return second ^ second >> 31
  }
}

extension Variant {
  /// The usual screen of `Phone`.
  static func small(_ system: SystemVersion = .iOS26) -> Variant {
    Variant {
      $0.display = .size(Size(width: 320, height: 480))
      $0.system = system
    }
  }

  static func device(_ name: String, _ configure: (inout Variant) -> Void = { _ in }) throws -> Variant {
    var variant = Variant(configure)
    variant.display = .model(try DeviceModel(named: name))
    return variant
  }

  init(_ configure: (inout Variant) -> Void) {
    self.init()
    configure(&self)
  }
}
