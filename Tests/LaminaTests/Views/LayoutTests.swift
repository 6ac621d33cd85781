import Lamina
import Testing

@Suite struct LayoutTests {
  func bounds(@ViewBuilder of content: () -> some View) throws -> [Double] {
    try draw(100, 60, scale: 1, content).inkBounds.numbers
  }

  var box: some View { Color.black.frame(width: 20, height: 10) }

  @Test func framesPaddingAndPosition() throws {
    #expect(try bounds { box } == [40, 25, 20, 10])
    #expect(
      try bounds { box.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomTrailing) } == [
        80, 50, 20, 10,
      ])
    #expect(try bounds { Color.black.padding(.leading, 10).padding(5) } == [15, 5, 80, 50])
    #expect(try bounds { box.position(x: 10, y: 5) } == [0, 0, 20, 10])
    #expect(try bounds { Color.black.aspectRatio(0.5, contentMode: .fit) } == [35, 0, 30, 60])
    #expect(try bounds { Color.clear.overlay(box, alignment: .topTrailing) } == [80, 0, 20, 10])
    #expect(try bounds { GeometryReader { Color.black.frame(width: $0.size.width / 4, height: 5) } } == [0, 0, 25, 5])
  }

  @Test func theOrderOfModifiersMatters() throws {
    #expect(try bounds { box.offset(x: 20).rotationEffect(.degrees(90)) } == [45, 40, 10, 20])
    #expect(try bounds { box.rotationEffect(.degrees(90)).offset(x: 20) } == [65, 20, 10, 20])
    #expect(try bounds { box.scaleEffect(2, anchor: .topLeading) } == [40, 25, 40, 20])
    #expect(try bounds { box.scaleEffect(2).drawingGroup() } == [40, 25, 20, 10])
  }

  @Test func stacksShareWhatFixedViewsLeave() throws {
    let row = try draw(100, 60) {
      HStack(alignment: .top, spacing: 10) {
        Color.red
        box
        Color.blue
      }
    }
    #expect(
      [29, 30, 40, 59, 69, 70].map { row[$0, 0].word } == [0xFF00_00FF, 0, 0xFF00_0000, 0xFF00_0000, 0, 0xFFFF_0000])
    let column = VStack {
      Spacer()
      box
    }
    #expect(try bounds { column } == [40, 50, 20, 10])
    #expect(
      try VStack(spacing: 3) { ForEach(0..<3) { _ in box } }.padding(1).sizeThatFits() == Size(width: 22, height: 38))
  }

  @Test func anExactSizeFitsAndCentresTheScene() throws {
    let scene = Scene(width: 20, height: 10) { Color.black.scaleEffect(9) }
    #expect(try scene.render(options: RenderOptions(width: 40, height: 40)).inkBounds.numbers == [0, 10, 40, 20])
    #expect(try scene.render(options: RenderOptions(height: 5)).width == 10)
  }
}
