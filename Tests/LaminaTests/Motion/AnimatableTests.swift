import Foundation
import Lamina
import Testing

private struct Bar<Number: BinaryFloatingPoint & Sendable>: Shape {
  var animatableData: Number

  func path(in rect: Rect) -> Path { Path(Rect(x: 0, y: 0, width: Double(animatableData), height: 1)) }
}

private struct Wedge: Shape {
  var width: CGFloat

  var animatableData: CGFloat {
    get { width }
    set { width = newValue }
  }

  func path(in rect: Rect) -> Path { Path(Rect(x: 0, y: 0, width: width, height: 1)) }
}

@Suite struct AnimatableTests {
  func widthAQuarterOn<Figure: Shape>(from start: Figure, to end: Figure) throws -> Double {
    try draw(20, 1) { try Keyframes([start, end], duration: 1).value(at: 0.25) }.area
  }

  @Test func anyFloatingPointDataAnimates() throws {
    #expect(try widthAQuarterOn(from: Wedge(width: 4), to: Wedge(width: 12)) == 6)
    #expect(try widthAQuarterOn(from: Bar<Float>(animatableData: 4), to: Bar(animatableData: 12)) == 6)
    #expect(try widthAQuarterOn(from: Bar<Double>(animatableData: 4), to: Bar(animatableData: 12)) == 6)
  }
}
