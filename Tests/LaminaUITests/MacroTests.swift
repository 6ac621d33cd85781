import SwiftUI
import Testing

private final class NotSendable {
  var count = 7
}

extension EnvironmentValues {
  @Entry public var publicEntry: Int = 1
  @Entry fileprivate var inferred = NotSendable()
  @Entry fileprivate var missing: NotSendable?
  @Entry fileprivate var `default`: (Int) -> Int = { $0 + 1 }
  @Entry fileprivate var lines =
    [1, 2]  // var other = 3
    .map { $0 * 2 }
}

@Animatable private struct Arrow: Shape {
  var length: CGFloat
  var tip = CGPoint.zero
  @AnimatableIgnored var isFilled = false
  let name = "arrow"
  var half: CGFloat { length / 2 }

  func path(in rect: CGRect) -> Path { Path(CGRect(x: tip.x, y: tip.y, width: length, height: 1)) }
}

@Animatable private struct Fading: View {
  var opacity: Double

  var body: some View { Color.red.opacity(opacity) }
}

// These forms must compile in Swift 6 mode, with no warning.
#Preview("Several views", traits: .sizeThatFitsLayout, .landscapeLeft) {
  let _ = NotSendable()
  Text("a")
  if Bool.random() { Text("b") }
}

@available(iOS 17, *)
#Preview("State and a return") {
  @State @Previewable var text = "a"
  let model = NotSendable()
  model.count = 1
  return TextField("\(model.count)", text: $text)
}

#Preview("A view of UIKit") {
  let view = UIView()
  view.alpha = 0.5
  return view
}

#Preview("A declaration and a view of UIKit") {
  let view = UIView()
  view
}

#Preview("Views of two types") {
  guard Bool.random() else { return Text("a") }
  return Color.red
}

#Preview("A controller", body: { UIViewController() })

#Preview("Arguments", arguments: [1, 2]) { Text("\($0)") }

@MainActor struct MacroTests {
  @Test func anEntryHasItsDefaultUntilItIsSet() {
    var values = EnvironmentValues()
    #expect(values.publicEntry == 1)
    #expect(values.inferred.count == 7)
    #expect(values.missing == nil)
    #expect(values.default(1) == 2)
    #expect(values.lines == [2, 4])
    values.publicEntry = 5
    values.missing = NotSendable()
    #expect(values.publicEntry == 5)
    #expect(values.missing?.count == 7)
  }

  @Test func storedVariablesAreAnimated() {
    var arrow = Arrow(length: 10)
    let end = Arrow(length: 30, tip: CGPoint(x: 4, y: 8), isFilled: true)
    arrow.animatableData.interpolate(towards: end.animatableData, amount: 0.25)
    #expect(arrow.length == 15)
    #expect(arrow.tip == CGPoint(x: 1, y: 2))
    #expect(!arrow.isFilled)
  }

  @Test func aViewBecomesAnimatable() {
    func halved<Value: Animatable>(_ value: Value) -> Value {
      var value = value
      value.animatableData.interpolate(towards: .zero, amount: 0.5)
      return value
    }
    #expect(halved(Fading(opacity: 1)).opacity == 0.5)
  }
}
