internal import Lamina
import LaminaRuntime

extension Region {

  /// Makes all of its frame a button.
  mutating func onTap(_ action: @escaping () -> Void) {
    body.insert(.solid)
    onPress(action)
  }

  /// Makes a button of whatever is solid within it.
  mutating func onPress(_ action: @escaping () -> Void, highlight: @escaping (Bool) -> Void = { _ in }) {
    actions.listener = { spaces in
      let spaces = spaces()
      let area = CGRect(origin: .zero, size: CGSize(spaces.frame.size)).insetBy(dx: -Touch.reach, dy: -Touch.reach)
      let press = Recognizer { touch in
        let isInside = area.contains(CGPoint(spaces.point(touch.location))) && touch.pinch == nil
        highlight(isInside && touch.isDown)
        return touch.isDown ? .undecided : isInside ? .claims : .fails
      } follow: { _ in
        action()
      }
      press.cancel = { highlight(false) }
      // A drag or a long press around it takes over.
      press.isAwaited = { !$0.hasMoved && $0.phase != .resting }
      return [press]
    }
  }
}

/// What a tap anywhere in a list's row does. It travels up to the row as a report.
struct RowTap {
  let action: () -> Void
  var isLink = false
}

/// The same for a long press.
struct RowPress {
  let action: () -> Void
}

/// A button's face, which knows whether it is pressed.
nonisolated struct Pressable<Face: View>: View {
  let action: () -> Void
  /// If not, only what it draws takes touches.
  var fillsFrame = true
  /// Its opacity while it is pressed.
  var fade = 1.0
  @ViewBuilder let face: (_ isPressed: Bool) -> Face
  let isPressed = State(wrappedValue: false)

  var body: some View {
    let fade = isPressed.wrappedValue ? fade : 1
    face(isPressed.wrappedValue).changingOutput { output, frame, context in
      if fade < 1 { output.pieces = output.pieces.faded(to: fade) }
      var region = Region(nil, frame: frame, body: fillsFrame ? .solid : [], children: output.regions)
      region.isEnabled = context.environment.isEnabled
      region.onPress(action) { isPressed.wrappedValue = $0 }
      output.regions = [region]
    }
  }
}

nonisolated extension View {
  /// A part of a control that is a button, with no button's look.
  func button(labelled label: String? = nil, action: @escaping () -> Void) -> Modified<Self> {
    region(.button) { region in
      region.label = label ?? region.label
      region.onTap(action)
    }
  }

  /// In a list, all of its row does what it does.
  func fillingRow(with tap: RowTap) -> Modified<Self> {
    changingOutput { output, _, context in
      if context.environment.place == .list, context.environment.isEnabled { output.preferences.add(tap) }
    }
  }
}

extension Recognizer {
  fileprivate static let longPress = 0.5

  convenience init(longPress action: @escaping () -> Void) {
    self.init { touch in
      touch.hasMoved || !touch.isDown ? .fails : touch.hasLasted(Self.longPress) ? .claims : .undecided
    } follow: { touch in
      if touch.phase == .resting { action() }
    }
    deadlines = { [Self.longPress] }
  }
}
