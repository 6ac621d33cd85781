package import Lamina
internal import LaminaLayout
import LaminaRuntime
import LaminaTime

/// A view on a screen. It owns the safe area, what is presented, the focus and events.
package final class Window {
  let host: Host
  /// Nil offers the screen, or what the view wishes for.
  var proposal: Proposal?
  /// Whether the picture is the view's own size, whatever it is offered.
  var fits = false
  /// Which of the root's elements is shown. Nil stacks them all.
  var part: Int?
  /// Nil is the screen's.
  var safeArea: Insets?
  /// What a view that it lies in has in its environment.
  var environment: EnvironmentValues { didSet { environmentRevision += 1 } }
  var content: AnyView { didSet { contentRevision = host.newSerial() } }
  let focus = Focus()
  package let finger = Finger()
  /// Where a window within a view of UIKit's lies on the screen. What it presents covers all of that screen.
  var originOnScreen: Point?

  package private(set) var size = Size.zero
  private(set) var output = Output()
  private(set) var wishes = WindowWishes()

  private let presenter = Presenter()
  private let editMode = Cell(EditMode.inactive)
  private var appearances = Appearances()
  private var contentRevision = 0
  private var environmentRevision = 0

  package init(_ view: some View, on device: Device) {
    content = AnyView(view)
    host = Host(on: device)
    environment = EnvironmentValues(on: device)
    host.draw = { [weak self] in self?.draw(in: $0) }
    host.finishPass = { [weak self] in self?.noteAppearances() }
    finger.regions = { [weak self] in self?.regions ?? RegionMap([], within: .zero) }
  }

  deinit { host.end() }

  package var device: Device { host.device }
  package var layer: Layer { Layer(sublayers: output.pieces.layers) }
  var colorScheme: ColorScheme { wishes.colorScheme ?? environment.colorScheme }

  /// Moves the clock on to a time, or until the view is at rest, and draws the view as it is then.
  package func advance(to time: Double? = nil) throws {
    func settle() throws -> Bool {
      try Job.current.check()
      return device.updates.settle()
    }
    try device.whileCurrent {
      if host.pass == 0 { host.refresh() }
      if let time {
        try device.clock.advance(to: time, settle: settle)
      } else {
        try device.clock.waitForRest { try device.clock.advance(to: $0, settle: settle) }
      }
      host.refresh()
    }
    if let failure = host.failure { throw failure }
  }

  /// The root's elements. Nothing appears, so none of their actions run.
  var parts: [Element] { context(in: host.rootContext).children(of: content, along: .vertical) }

  func sizeOfContent(for proposal: Proposal) -> Size {
    let size = host.rootContext.child("measured").column(parts).size(proposal)
    return Size(width: device.roundedUp(size.width), height: device.roundedUp(size.height))
  }

  /// Sets the device up as the view wishes, unless the window lies within another.
  func grant(_ wished: WindowWishes) {
    wishes = wished
    guard proposal == nil else { return }
    var variant = device.variant
    if case .fixed(let width, let height) = wished.layout {
      variant.display = .size(Size(width: width, height: height))
      variant.isTurned = false
    }
    if wished.layout ?? .device != .device { variant.safeArea = Insets() }
    device.screen = variant.screen(preferring: wished.model, turned: wished.isLandscape && !wished.hasFixedSize)
    environment.setSizeClasses(for: device.screen)
  }

  private var screen: Size { device.screen.size }

  var isFitted: Bool { fits || (proposal == nil && wishes.layout == .sizeThatFits) }

  private var isWholeScreen: Bool { proposal == nil && !isFitted }
  private var insets: Insets { safeArea ?? (isWholeScreen ? device.screen.safeArea : Insets()) }

  private func context(in root: Context) -> Context {
    let room = Rect(size: proposal?.taken(ideal: screen) ?? screen).inset(by: insets).size
    let roomCell = root.cell(following: room)
    var context = root.child("content")
    context.inputs.revision = host.newSerial()
    context = context.changingEnvironment(given: (environmentRevision, colorScheme, fits, presenter.dimsTint)) {
      $0 = environment
      $0.colorScheme = colorScheme
      $0.displayScale = device.scale
      $0.focus = focus
      $0.editMode = editMode.binding
      $0.isFitted = fits
      $0.isTintDimmed = presenter.dimsTint
      $0.containerRoom = roomCell
    }
    context.inputs.revision = contentRevision
    return context
  }

  private func draw(in root: Context) {
    let context = context(in: root)
    var elements = context.children(of: content, along: .vertical)
    if let part { elements = Array(elements.dropFirst(part).prefix(1)) }
    output = place(context.column(elements), in: context)

    if presenter.dimsTint != context.environment.isTintDimmed { host.repeatRound() }
    let wished = WindowWishes(output.preferences.all(WindowWish.self))
    guard wished != wishes else { return }
    let before = (wishes.colorScheme, device.screen)
    grant(wished)
    if host.pass == 1, before != (wishes.colorScheme, device.screen) {
      // Views may have made objects for the wrong colours, or the wrong screen.
      root.node.removeChild("content")
      host.actions = []
    }
    host.repeatRound()
  }

  private func place(_ element: Element, in context: Context) -> Output {
    let whole = proposal ?? Proposal(screen)
    let offer = whole.inset(by: insets)
    let own = element.size(offer)
    let outset = own.outset(by: insets)
    let fitted = Size(width: device.roundedUp(outset.width), height: device.roundedUp(outset.height))
    size = isFitted ? fitted : whole.taken(ideal: outset)

    let bounds = Rect(size: size)
    let screenSite = Site(proposal: whole, window: bounds).inset(bounds, by: insets)
    let room = bounds.inset(by: insets)
    let corner = isFitted ? .zero : Point(room.width - own.width, room.height - own.height) * 0.5
    let base = element.draw(at: screenSite.at(Place(origin: corner, proposal: offer)))
    var output = presenting(over: base, at: screenSite, in: bounds, context)
    guard device.variant.showsStatusBar, isWholeScreen else { return output }
    let bar = StatusBar(screen: device.screen, wishes: output.preferences.all(StatusBarWish.self))
    output.pieces += context.child("status").element(given: bar) { bar }.draw(at: screenSite.filling(bounds)).pieces
    return output
  }

  private func presenting(over base: Output, at site: Site, in bounds: Rect, _ context: Context) -> Output {
    guard let originOnScreen else { return presenter.output(over: base, at: site, in: bounds, context).withOverlays() }
    let whole = Rect(origin: -originOnScreen, size: screen)
    let screenSite = Site(origin: whole.origin, proposal: Proposal(screen), window: whole).inset(
      whole, by: device.screen.safeArea)
    let presented = presenter.output(over: Output(preferences: base.preferences), at: screenSite, in: whole, context)
    var output = base
    output.preferences = presented.preferences
    output.preferences.add(
      Overlay(output: Output(pieces: presented.pieces, regions: presented.regions).moved(by: originOnScreen)))
    return output
  }

  private func noteAppearances() { host.actions += appearances.update(to: output.preferences.all(Appearance.self)) }
}

extension EnvironmentValues {
  /// Whether the picture is the view's own size.
  @Entry var isFitted: Bool = false
  /// Whether an alert lies over the view.
  @Entry var isTintDimmed: Bool = false
}
