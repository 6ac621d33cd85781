import SwiftUI

let pureRed = Color(red: 1, green: 0, blue: 0)
let pureBlue = Color(red: 0, green: 0, blue: 1)

func isRed(_ pixel: [Int]) -> Bool { pixel[0] > 200 && pixel[1] < 100 && pixel[2] < 100 && pixel[3] > 127 }

/// Content that is told `false`, and `true` once it has appeared.
struct Switching<Content: View>: View {
  var animation: Animation?
  @ViewBuilder let content: (Bool) -> Content
  @State private var isOn = false

  var body: some View { ZStack { content(isOn) }.onAppear { withAnimation(animation) { isOn = true } } }
}

/// The frames that views have been given, by name.
final class Frames {
  var all: [String: CGRect] = [:]
}

extension View {
  func noting(_ name: String, in frames: Frames) -> some View {
    onGeometryChange(for: CGRect.self, of: { $0.frame(in: .global) }, action: { frames.all[name] = $0 })
  }
}

/// A UIKit view of a size, which `build` fills.
struct Layers: UIViewRepresentable {
  var width: CGFloat = 100, height: CGFloat = 100
  let build: (UIView) -> Void

  func makeUIView(context: Context) -> UIView {
    let view = UIView(frame: CGRect(x: 0, y: 0, width: width, height: height))
    build(view)
    return view
  }

  func updateUIView(_ view: UIView, context: Context) {}
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIView, context: Context) -> CGSize? {
    CGSize(width: width, height: height)
  }
}

final class ScratchFolder {
  let path = NSTemporaryDirectory() + "lamina-test-" + UUID().uuidString

  deinit { try? FileManager.default.removeItem(atPath: path) }

  func write(_ name: String, _ data: Data) throws {
    let url = URL(fileURLWithPath: path + "/" + name)
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: url)
  }
}
