// A program as a user of release 1.0 wrote it. It gives each protocol the least that it asked for, which a list of
// declarations cannot prove to be enough still. Add to it at a release, and never change what is here.
import LaminaTesting
import Testing

private struct Level: Interpolatable {
  var value: Double

  func interpolated(to other: Level, fraction: Double) -> Level {
    Level(value: value + (other.value - value) * fraction)
  }
}

private struct Still: Animatable {}

private struct Meter: Animatable { var animatableData: Level }

private struct Bar: InsettableShape {
  var inset = 0.0

  func path(in rect: Rect) -> Path { Path(rect.insetBy(dx: inset * cos(0), dy: inset + sin(0))) }
  func inset(by amount: Double) -> Bar { Bar(inset: inset + amount) }
}

private struct Ink: ShapeStyle {
  func paint(in size: Size) -> Paint { .color(.blue) }
}

private struct Faded: ViewModifier {
  func body(content: Content) -> some View { content.opacity(0.5) }
}

private struct Badge: View {
  var body: some View { Bar().strokeBorder(Ink(), lineWidth: 2).modifier(Faded()) }
}

private func halfway<Value: Animatable>(from start: Value, to end: Value) -> Value.AnimatableData {
  let data = start.animatableData
  return data.interpolated(to: end.animatableData, fraction: 0.5)
}

@Test func aProgramOfRelease1StillWorks() throws {
  let image = try Scene(width: 8, height: 8) { Badge() }.render()
  #expect(image[0, 0] == Image.Pixel(red: 0, green: 0, blue: 255, alpha: 128) && image[4, 4].alpha == 0)
  let meters = [Meter(animatableData: Level(value: 2)), Meter(animatableData: Level(value: 4))]
  #expect(halfway(from: meters[0], to: meters[1]).value == 3)
  #expect(type(of: halfway(from: Still(), to: Still())) == EmptyAnimatableData.self)
}

@Test func theAssertionOfRelease1IsStillAValue() {
  let check: (Image, String, Tolerance, String?, Bool?, String) throws -> Void = assertSnapshot
  #expect(throws: LaminaError.self) {
    try check(Scene(width: 1, height: 1) { Badge() }.render(), "a", .exact, "/dev/null", true, #filePath)
  }
}

@Test func aProgramOfRelease11StillWorks() throws {
  var options = RenderOptions()
  options.antialias = .exact
  let scene = Scene(width: 8, height: 8) {
    WrappingStack(spacing: 0) { Bar().union(Bar()).fill(Ink()).frame(width: 8, height: 8) }.effects([.invert(1)])
  }
  let image = try Renderer(threads: 1).render(scene, options: options)
  #expect(image[4, 4] == Image.Pixel(red: 255, green: 255, blue: 0, alpha: 255))
}
