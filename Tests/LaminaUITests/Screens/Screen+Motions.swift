import SwiftUI

extension Screen {
  static var motions: [Screen] {
    [
      Screen("row-arriving", time: 0.5) {
        Switching(animation: .linear(duration: 1)) { isOn in
          VStack {
            Text("Above")
            if isOn { Color.green.frame(width: 200, height: 100).transition(.scale) }
            Text("Below")
          }
        }
      },
      Screen("row-leaving", time: 0.5) {
        Switching(animation: .linear(duration: 1)) { isOn in
          VStack {
            if !isOn { Color.red.frame(width: 200, height: 100).transition(.slide) }
            Text("Below")
          }
        }
      },
      Screen("matched", time: 0.5) { Matched() },
      Screen("staggered", time: 0.6) {
        Switching { isOn in
          HStack {
            ForEach(0..<5) { index in
              Capsule()
                .fill(isOn ? Color.blue : .pink)
                .frame(width: 30, height: isOn ? 300 : 30)
                .animation(.linear(duration: 1).delay(0.1 * Double(index)), value: isOn)
            }
          }
        }
      },
      Screen("phases", time: 1.5) {
        Image(systemName: "heart.fill").phaseAnimator([1.0, 6, 3]) { heart, scale in
          heart.scaleEffect(scale)
        } animation: { _ in
          .linear(duration: 1)
        }
      },
      Screen("timeline", time: 2.5) {
        TimelineView(.periodic(from: Date(timeIntervalSince1970: 0), by: 1)) {
          Text($0.date, format: Date.FormatStyle(timeZone: .gmt).minute().second()).font(.largeTitle)
        }
      },
    ]
  }
}

private struct Matched: View {
  @Namespace private var space

  var body: some View {
    Switching(animation: .linear(duration: 1)) { isOn in
      if isOn {
        Color.orange.matchedGeometryEffect(id: 0, in: space).frame(width: 200, height: 60)
      } else {
        Color.purple.matchedGeometryEffect(id: 0, in: space).frame(width: 60, height: 200)
      }
    }
  }
}
