import SwiftUI
import Testing

@MainActor struct LayoutTests {
  let frames = Frames()

  @Test func aStackServesTheHigherPriorityFirst() throws {
    _ = try Shot(
      HStack(spacing: 0) {
        Color.red.frame(minWidth: 20).noting("low", in: frames)
        Color.red.frame(minWidth: 20).noting("high", in: frames).layoutPriority(1)
        Color.red.frame(width: 60)
      }.frame(width: 300, height: 10))
    #expect(frames.all["low"]?.width == 20 && frames.all["high"]?.width == 220)
  }

  @Test(arguments: 1...20) func spacersShareWhatRigidViewsLeave(seed: Int) throws {
    let widths = (0...seed % 5 + 1).map { CGFloat(($0 * 37 + seed * 11) % 40 + 1) }
    _ = try Shot(
      HStack(spacing: 0) {
        ForEach(widths.indices, id: \.self) { index in
          if index > 0 { Spacer() }
          Color.red.frame(width: widths[index]).noting("\(index)", in: frames)
        }
      }.frame(width: 400, height: 5))
    let gap = (400 - widths.reduce(0, +)) / CGFloat(widths.count - 1)
    for index in widths.indices {
      #expect(
        abs(try #require(frames.all["\(index)"]).minX - widths[..<index].reduce(0, +) - gap * CGFloat(index)) < 1e-9)
    }
  }

  @Test func aGuideMovesItsView() throws {
    let shot = try Shot(
      VStack(alignment: .leading, spacing: 0) {
        pureBlue.frame(width: 20, height: 10)
        pureRed.frame(width: 20, height: 10).alignmentGuide(.leading) { $0[.leading] - 15 }
      })
    #expect(shot.size == [35, 20] && shot.bounds(where: isRed) == [15, 10, 35, 20])
  }

  @Test func aColumnIsAsWideAsItsWidestCell() throws {
    let shot = try Shot(
      Grid(alignment: .topLeading, horizontalSpacing: 4, verticalSpacing: 2) {
        GridRow { ForEach([30.0, 10], id: \.self) { pureBlue.frame(width: $0, height: 10) } }
        GridRow {
          pureBlue.frame(width: 10, height: 10)
          pureRed.frame(width: 20, height: 10)
        }
      })
    #expect(shot.bounds(where: isRed) == [34, 12, 54, 22])
  }

  @Test func adaptiveColumnsDivideTheWidth() throws {
    let grid = LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 10)]) {
      ForEach(0..<5) { Color.red.frame(height: 10).noting("\($0)", in: frames) }
    }
    _ = try Shot(grid.frame(width: 240))
    #expect(frames.all["3"] == CGRect(x: 187.5, y: 0, width: 52.5, height: 10) && frames.all["4"]?.minX == 0)
  }

  @Test func theFirstViewThatFitsShows() throws {
    let choices = ViewThatFits { ForEach([90.0, 40, 10], id: \.self) { Color.red.frame(width: $0, height: 1) } }
    #expect(try Shot(choices.frame(width: 50)).area == 40)
  }

  private struct Diagonal: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
      CGSize(width: 10 * subviews.count, height: 10 * subviews.count)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
      for (index, view) in subviews.enumerated() {
        view.place(
          at: CGPoint(x: bounds.minX + 10 * CGFloat(index), y: bounds.minY + 10 * CGFloat(index)),
          proposal: .unspecified)
      }
    }
  }

  @Test func aCustomLayoutPlacesItsViews() throws {
    let layout = Diagonal()
    #expect(
      try Shot(layout { ForEach([pureBlue, pureRed], id: \.self) { $0 } }.padding(5)).bounds(where: isRed) == [
        15, 15, 25, 25,
      ])
  }

  @Test(arguments: [1.0, 2, 3]) func framesLieOnWholePixels(scale: Double) throws {
    let shot = try Shot(pureRed.frame(width: 10.3, height: 7.7).frame(width: 21, height: 21), scale: scale)
    #expect(Set(shot.pixels.map { $0[3] }) == [0, 255])
  }

  @Test func rightToLeftMirrorsARow() throws {
    let row = HStack(spacing: 0) { ForEach([pureRed, pureBlue], id: \.self) { $0 } }
    #expect(try Shot(row.environment(\.layoutDirection, .rightToLeft)).bounds(where: isRed) == [10, 0, 20, 10])
  }
}
