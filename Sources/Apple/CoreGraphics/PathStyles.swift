package import Lamina

public enum CGLineCap: Int32, Sendable {
  case butt, round, square

  package var core: LineCap {
    switch self {
    case .butt: .butt
    case .round: .round
    case .square: .square
    }
  }
}

public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel

  package var core: LineJoin {
    switch self {
    case .miter: .miter
    case .round: .round
    case .bevel: .bevel
    }
  }
}

public enum CGPathFillRule: Int, Sendable {
  case winding, evenOdd

  package var core: FillRule { self == .evenOdd ? .evenOdd : .nonZero }
}

public enum CGPathDrawingMode: Int32, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }
