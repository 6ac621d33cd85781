import SwiftUI
import Testing

@MainActor struct QuartzTests {
  private final class Painted: UIView {
    var paint: (CGContext) -> Void = { _ in }

    override func draw(_ rect: CGRect) { UIGraphicsGetCurrentContext().map(paint) }
  }

  private func shot(on background: UIColor? = nil, _ paint: @escaping (CGContext) -> Void) throws -> Shot {
    let views = Layers { parent in
      let view = Painted(frame: parent.bounds)
      view.backgroundColor = background
      view.paint = paint
      parent.addSubview(view)
    }
    return try Shot(views)
  }

  private func isBlue(_ pixel: [Int]) -> Bool { pixel == [0, 0, 255, 255] }

  /// The shares of the source and of the destination, from the formulas in Apple's description of `CGBlendMode`.
  private func shares(of mode: CGBlendMode, source: Double, destination: Double) -> (Double, Double) {
    switch mode {
    case .clear: (0, 0)
    case .copy: (1, 0)
    case .sourceIn: (destination, 0)
    case .sourceOut: (1 - destination, 0)
    case .sourceAtop: (destination, 1 - source)
    case .destinationOver: (1 - destination, 1)
    case .destinationIn: (0, source)
    case .destinationOut: (0, 1 - source)
    case .destinationAtop: (1 - destination, source)
    case .xor: (1 - destination, 1 - source)
    default: (1, 1 - source)
    }
  }

  @Test(arguments: [
    CGBlendMode.normal, .clear, .copy, .sourceIn, .sourceOut, .sourceAtop,
    .destinationOver, .destinationIn, .destinationOut, .destinationAtop, .xor,
  ])
  func anOperatorFollowsItsFormulaOnlyWithinTheShape(mode: CGBlendMode) throws {
    for (source, destination) in [(1.0, 1.0), (0.6, 0.8), (0.25, 0), (0, 0.4)] {
      let shot = try shot { context in
        context.setFillColor(red: 0, green: 0, blue: 1, alpha: destination)
        context.fill(context.boundingBoxOfClipPath)
        context.setBlendMode(mode)
        context.setFillColor(red: 1, green: 0, blue: 0, alpha: source)
        context.fillEllipse(in: CGRect(x: 20, y: 20, width: 60, height: 60))
      }
      let (sourceShare, destinationShare) = shares(of: mode, source: source, destination: destination)
      let red = Int(255 * source * sourceShare)
      let blue = Int(255 * destination * destinationShare)
      let inside = shot[50, 50]
      let premultiplied = inside.dropLast().map { $0 * inside[3] / 255 } + [inside[3]]
      expectNear(premultiplied, [red, 0, blue, red + blue], within: 3)
      expectNear([shot[22, 22][3]], [Int(255 * destination)])
    }
  }

  @Test func theTransformNeitherTurnsNorScalesAShadow() throws {
    let shot = try shot { context in
      context.translateBy(x: 50, y: 50)
      context.rotate(by: .pi / 2)
      context.scaleBy(x: 2, y: -2)
      context.setShadow(offset: CGSize(width: 0, height: 30), blur: 0, color: UIColor.blue.cgColor)
      context.fill(CGRect(x: -5, y: -5, width: 10, height: 10))
    }
    #expect(shot.bounds(where: isBlue) == [40, 70, 60, 90])
  }

  @Test func aTransparencyLayerFadesAsOneAndRestoresTheState() throws {
    let shot = try shot { context in
      context.setAlpha(0.5)
      context.beginTransparencyLayer(auxiliaryInfo: nil)
      context.setFillColor(UIColor.red.cgColor)
      context.fill(CGRect(x: 0, y: 0, width: 20, height: 10))
      context.fill(CGRect(x: 10, y: 0, width: 20, height: 10))
      context.endTransparencyLayer()
      context.endTransparencyLayer()
      context.fill(CGRect(x: 50, y: 0, width: 10, height: 10))
    }
    expectNear(shot[15, 5], [255, 0, 0, 128])
    expectNear(shot[55, 5], [0, 0, 0, 128])
  }

  @Test func aViewCanCutHolesInItsBackground() throws {
    let shot = try shot(on: .red) { context in
      context.clear(CGRect(x: 0, y: 0, width: 100, height: 10))
      UIColor.clear.setFill()
      UIRectFill(CGRect(x: 0, y: 0, width: 30, height: 100))
    }
    #expect(shot.bounds() == [30, 10, 100, 100])
  }

  @Test func aCanvasReplacesWhatIsBeneathAShape() throws {
    let canvas = Canvas { context, size in
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(pureRed))
      context.blendMode = .copy
      context.fill(Path(CGRect(x: 0, y: 0, width: 10, height: 40)), with: .color(.clear))
    }
    #expect(try Shot(canvas.boxed).bounds() == [10, 0, 40, 40])
  }

  @Test func aClipNarrowsTheBoundsThatACanvasTellsOf() throws {
    var found = CGRect.null
    let canvas = Canvas { context, _ in
      context.clip(to: Path(CGRect(x: 10, y: 20, width: 100, height: 10)))
      context.scaleBy(x: 2, y: 2)
      found = context.clipBoundingRect
    }
    _ = try Shot(canvas.boxed)
    #expect(found == CGRect(x: 5, y: 10, width: 15, height: 5))
  }

  @Test func aGreyMaskLetsThroughAsMuchAsItIsWhite() throws {
    let made = CGContext(
      data: nil, width: 100, height: 100, bitsPerComponent: 8, bytesPerRow: 0, space: CGColorSpaceCreateDeviceGray(),
      bitmapInfo: CGImageAlphaInfo.none.rawValue)
    let grey = try #require(made)
    grey.setFillColor(CGColor(gray: 1, alpha: 1))
    grey.fill(CGRect(x: 0, y: 0, width: 30, height: 100))
    grey.setFillColor(CGColor(gray: 0.4, alpha: 1))
    grey.fill(CGRect(x: 30, y: 0, width: 30, height: 100))
    let mask = try #require(grey.makeImage())
    let shot = try shot { context in
      let all = CGRect(x: 0, y: 0, width: 100, height: 100)
      context.clip(to: all, mask: mask)
      context.fill(all)
    }
    expectNear([shot[15, 50][3], shot[45, 50][3], shot[80, 50][3]], [255, 102, 0], within: 2)
  }
}
