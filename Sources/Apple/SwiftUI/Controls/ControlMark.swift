import LaminaRuntime

/// Lines through points of the unit square. Controls draw their own marks, so that they need no icon set.
nonisolated struct ControlMark: Shape {
  private let lines: [[(x: CGFloat, y: CGFloat)]]
  private let size: CGSize

  static var metrics: Theme.Mark { Theme.current.mark }

  static var forward: ControlMark { ControlMark(lines: [[(0, 0), (1, 0.5), (0, 1)]], size: metrics.chevronSize) }
  static var back: ControlMark { ControlMark(lines: [[(1, 0), (0, 0.5), (1, 1)]], size: metrics.backSize) }
  static var check: ControlMark { ControlMark(lines: [[(0, 0.55), (0.35, 1), (1, 0)]], size: metrics.signSize) }
  static var minus: ControlMark { ControlMark(lines: [[(0, 0.5), (1, 0.5)]], size: metrics.signSize) }
  static var plus: ControlMark { ControlMark(lines: minus.lines + [[(0.5, 0), (0.5, 1)]], size: metrics.signSize) }

  static var cross: ControlMark { ControlMark(lines: [[(0, 0), (1, 1)], [(1, 0), (0, 1)]], size: metrics.signSize) }

  static var down: ControlMark {
    let turned = CGSize(width: metrics.chevronSize.height, height: metrics.chevronSize.width)
    return ControlMark(lines: [[(0, 0), (0.5, 1), (1, 0)]], size: turned)
  }

  static var upAndDown: ControlMark {
    ControlMark(
      lines: [[(0, 0.35), (0.5, 0), (1, 0.35)], [(0, 0.65), (0.5, 1), (1, 0.65)]], size: metrics.upAndDownSize)
  }

  func path(in rect: CGRect) -> Path {
    Path { path in
      for line in lines { path.addLines(line.map { CGPoint(x: $0.x * rect.width, y: $0.y * rect.height) }) }
    }
  }

  func drawn(_ style: some ShapeStyle = ForegroundStyle(), lineWidth: CGFloat = metrics.lineWidth) -> some View {
    stroke(style, style: StrokeStyle(lineWidth: lineWidth, lineCap: .round, lineJoin: .round))
      .frame(size: size)
      .padding((lineWidth / 2).rounded(.up))
  }
}
