internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A live tree of views.
///
/// A pass resolves the views to elements, lays those out and draws them. Actions such as `onAppear` run between passes,
/// and a change of state asks for another.
final class Host {
  /// What views say about the window as a whole.
  struct Wishes: Equatable {
    var colorScheme: ColorScheme?
    var layout: PreviewLayout?
    var isLandscape = false
  }

  let device: Device
  /// Nil offers the screen, or what the view wishes for.
  var proposal: Proposal?
  /// Whether the picture is the view's own size, whatever it is offered.
  var fits = false
  /// Which of the root's elements is shown. Nil stacks them all.
  var part: Int?

  private(set) var pass = 0
  /// Whether the pass under way follows a change of state, and not only the passing of time.
  private(set) var followsChange = false
  private(set) var size = Size.zero
  private(set) var layer = Layer()
  private(set) var wishes = Wishes()
  private(set) var failure: LaminaError?

  // What a pass collects.
  var reads: [Source.Read]?
  var preferences = PreferenceLog()
  var newWishes = Wishes()
  var actions: [() -> Void] = []

  private let content: Modified
  private var root = Node()
  private var change: Transaction?
  private var isInPass = false
  private var lastSerial = 0
  private var kinds: [ObjectIdentifier: ViewKind] = [:]

  private static let mostRounds = 64

  init(_ view: some View, on device: Device) {
    self.device = device
    content = Modified { $0.elements(of: view) }
  }

  var colorScheme: ColorScheme { wishes.colorScheme ?? (device.isDark ? .dark : .light) }

  func newSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  func kind(of type: Any.Type) -> ViewKind {
    if let kind = kinds[ObjectIdentifier(type)] { return kind }
    let kind = ViewKind(type)
    kinds[ObjectIdentifier(type)] = kind
    return kind
  }

  /// A node that views in different places share.
  func sharedNode(for id: AnyHashable) -> Node { root.child(.id(id), in: pass) }

  func fail(_ message: String) { failure = failure ?? LaminaError(message) }

  func invalidate() {
    if change == nil { device.updates.changedHosts.append(self) }
    if change?.animation == nil { change = device.updates.transaction }
  }

  func updateIfChanged() {
    if change != nil, !isInPass { update() }
  }

  /// Draws the views as they are now, and lets them react until they are at rest.
  func refresh() {
    update()
    settle()
  }

  func settle() {
    for _ in 0..<Self.mostRounds {
      let due = actions
      actions = []
      for action in due { action() }
      guard change != nil || !actions.isEmpty else { return }
      updateIfChanged()
    }
    device.warn("the views keep changing their own state; they are drawn as they are after \(Self.mostRounds) rounds")
    change = nil
    actions = []
  }

  private func update() {
    isInPass = true
    defer { isInPass = false }
    pass += 1
    followsChange = change != nil
    let transaction = change ?? Transaction()
    change = nil
    preferences = PreferenceLog()
    newWishes = Wishes()
    var context = rootContext
    context.transaction = transaction
    var elements = context.elements(of: content)
    if let part { elements = Array(elements.dropFirst(part).prefix(1)) }
    draw(
      Container(
        elements, in: context, arranger: StackArranger(aligning: HorizontalAlignment.center.guide, spacing: nil)))
    root.sweep(after: pass, into: &actions)
    guard newWishes != wishes else { return }
    wishes = newWishes
    guard pass == 1 else { return invalidate() }
    // Starting afresh keeps anything from animating out of the wrong colours.
    root = Node()
    actions = []
    update()
  }

  var rootContext: Context {
    var environment = EnvironmentValues()
    environment.colorScheme = colorScheme
    environment.displayScale = device.scale
    return rootContext(in: environment)
  }

  func rootContext(in environment: EnvironmentValues) -> Context {
    Context(host: self, node: root, environment: environment, transaction: Transaction())
  }

  /// The traits of each of the root's elements.
  var rootTraits: [Traits] { rootContext.elements(of: content).map(\.traits) }

  /// What the root is offered.
  var room: Size { proposal?.taken(ideal: wishedScreen) ?? wishedScreen }

  private func draw(_ element: Element) {
    let offer = proposal ?? Proposal(wishedScreen)
    let own = element.size(offer)
    let isFitted = fits || (proposal == nil && wishes.layout == .sizeThatFits)
    size =
      isFitted
      ? Size(width: device.roundedUp(own.width), height: device.roundedUp(own.height)) : offer.taken(ideal: own)
    let origin = isFitted ? .zero : Point(size.width - own.width, size.height - own.height) * 0.5
    layer = Layer(sublayers: element.draw(at: Site(origin: origin, proposal: offer, window: Rect(size: size))).layers)
  }

  private var wishedScreen: Size {
    if case .fixed(let width, let height) = wishes.layout { return Size(width: width, height: height) }
    return wishes.isLandscape ? Size(width: device.screen.height, height: device.screen.width) : device.screen
  }
}
