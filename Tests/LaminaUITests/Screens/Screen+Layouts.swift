import SwiftUI

extension Screen {
  static var layouts: [Screen] {
    [
      Screen("profile") { Profile() },
      Screen("profile-right-to-left") { Profile().environment(\.layoutDirection, .rightToLeft) },
      Screen("profile-large-type") { Profile().dynamicTypeSize(.accessibility1) },
      Screen("profile-redacted") { Profile().redacted(reason: .placeholder) },
      Screen("grid") {
        Grid(alignment: .leading) {
          ForEach(1..<4) { row in
            GridRow {
              Text("Row \(row)")
              Tile(number: row).frame(width: 30 * CGFloat(row), height: 30)
              Text("\(row * 125)").gridColumnAlignment(.trailing)
            }
            Divider()
          }
        }
        .padding()
      },
      Screen("lazy-grid") {
        ScrollView {
          LazyVGrid(columns: [GridItem(.adaptive(minimum: 80))]) {
            Section("Tiles") {
              ForEach(0..<60) { Tile(number: $0).aspectRatio(1, contentMode: .fit) }
            }
          }
          .padding()
        }
      },
      Screen("shelves") {
        ScrollView {
          LazyVStack(alignment: .leading) {
            ForEach(0..<8) { Shelf(number: $0) }
          }
        }
      },
      Screen("chat") {
        ScrollView {
          LazyVStack {
            ForEach(0..<30) { Bubble(number: $0) }
          }
          .padding()
        }
        .defaultScrollAnchor(.bottom)
      },
      Screen("measured") {
        GeometryReader { proxy in
          ViewThatFits {
            Text("A title that is much too long for this screen").fixedSize()
            Text("\(Int(proxy.size.width)) wide")
          }
          .position(x: proxy.size.width / 3, y: proxy.size.height / 4)
          Ring { ForEach(0..<7) { Tile(number: $0).frame(width: 40, height: 40) } }
        }
      },
      Screen("underlined") { Underlined() },
    ]
  }
}

private struct Tile: View {
  let number: Int

  var body: some View {
    RoundedRectangle(cornerRadius: 8)
      .fill(Color(hue: Double(number % 12) / 12, saturation: 0.5, brightness: 0.95))
      .overlay { Text("\(number)") }
  }
}

private struct Shelf: View {
  let number: Int

  var body: some View {
    Text("Shelf \(number)").font(.headline).padding(.horizontal)
    ScrollView(.horizontal) {
      LazyHStack {
        ForEach(0..<20) { Tile(number: number + $0).frame(width: 90, height: 70) }
      }
      .padding(.horizontal)
    }
  }
}

private struct Bubble: View {
  let number: Int

  var body: some View {
    Text("Message \(number)")
      .padding(10)
      .background(.quaternary, in: .capsule)
      .frame(maxWidth: .infinity, alignment: number.isMultiple(of: 2) ? .leading : .trailing)
  }
}

private struct Profile: View {
  var body: some View {
    VStack(alignment: .leading) {
      HStack {
        Image(systemName: "person.circle.fill").font(.largeTitle).foregroundStyle(.teal)
        VStack(alignment: .leading) {
          Text("Orchard keeper").font(.title3.bold())
          Text("Since **spring**").foregroundStyle(.secondary)
        }
        Spacer()
      }
      Text("Prunes in winter, grafts in spring, and picks for all of the autumn, whatever the weather.")
        .lineLimit(2)
      Divider()
      HStack(alignment: .firstTextBaseline) {
        Text("128").font(.largeTitle)
        Text("trees").underline()
      }
      Spacer()
    }
    .padding()
  }
}

private struct Ring: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for (index, subview) in subviews.enumerated() {
      let angle = 2 * CGFloat.pi * CGFloat(index) / CGFloat(subviews.count)
      let place = CGPoint(x: bounds.midX + 90 * cos(angle), y: bounds.midY + 90 * sin(angle))
      subview.place(at: place, anchor: .center, proposal: .unspecified)
    }
  }
}

private struct Underlined: View {
  private struct Chosen: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }

    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
  }

  var body: some View {
    HStack(spacing: 30) {
      Text("Day")
      Text("Fortnight").anchorPreference(key: Chosen.self, value: .bounds) { $0 }
      Text("Year")
    }
    .overlayPreferenceValue(Chosen.self) { anchor in
      GeometryReader { proxy in
        if let frame = anchor.map({ proxy[$0] }) {
          Color.red.frame(width: frame.width, height: 3).offset(x: frame.minX, y: frame.maxY)
        }
      }
    }
  }
}
