import SwiftUI
import Testing

@MainActor struct DrawingTests {
  @Test func shapesCoverTheirAreas() throws {
    func area(_ view: some View) throws -> Double { try Shot(view.frame(width: 100, height: 80)).area }
    #expect(abs(try area(Circle()) - .pi * 1600) < 1.5)
    #expect(abs(try area(Circle().strokeBorder(lineWidth: 10)) / (.pi * (1600 - 900)) - 1) < 0.001)
    #expect(abs(try area(Circle().inset(by: 10).trim(from: 0, to: 0.25).stroke(lineWidth: 4)) - .pi * 60) < 1)
    // The larger radius gives way, to 80 − 20.
    let uneven = UnevenRoundedRectangle(topLeadingRadius: 20, bottomLeadingRadius: 70, style: .circular)
    #expect(abs(try area(uneven) - (8000 - (1 - .pi / 4) * (400 + 3600))) < 1.5)
  }

  @Test func aTangentArcRoundsACorner() throws {
    let path = Path {
      $0.move(to: .zero)
      $0.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 50), radius: 20)
      $0.addLine(to: CGPoint(x: 50, y: 50))
      $0.addLine(to: CGPoint(x: 0, y: 50))
    }
    #expect(abs(try Shot(path.frame(width: 50, height: 50)).area - (2500 - (1 - .pi / 4) * 400)) < 0.5)
  }

  @Test func anArcThatStartsAtThePenHasNoSpike() throws {
    func area(startingAt pen: CGPoint?) throws -> Double {
      let path = Path {
        if let pen { $0.move(to: pen) }
        $0.addArc(
          center: CGPoint(x: 40, y: 40), radius: 30, startAngle: .degrees(-135), endAngle: .degrees(-45),
          clockwise: false)
      }
      return try Shot(path.stroke(lineWidth: 8).frame(width: 80, height: 80)).area
    }
    let start = 40 - 30 * 0.5.squareRoot()
    for pen in [nil, CGPoint(x: start.nextUp, y: start), CGPoint(x: start, y: start.nextDown.nextDown)] {
      #expect(abs(try area(startingAt: pen) - 8 * 15 * .pi) < 1)
    }
  }

  @Test func opacityActsOnEachElementUntilTheyAreGrouped() throws {
    let pair = ZStack { ForEach([pureRed, pureBlue], id: \.self) { $0 } }
    expectNear(try Shot(pair.opacity(0.5))[5, 5], [85, 0, 170, 191])
    expectNear(try Shot(pair.compositingGroup().opacity(0.5))[5, 5], [0, 0, 255, 128])
  }

  @Test func colourFiltersGiveTheRecordedValues() throws {
    let rust = Color(red: 0.8, green: 0.4, blue: 0.2)
    expectNear(try Shot(rust.contrast(1.5))[1, 1], [242, 89, 13, 255])
    expectNear(try Shot(rust.saturation(0.5))[1, 1], [162, 111, 85, 255])
    expectNear(try Shot(rust.hueRotation(.degrees(90)))[1, 1], [51, 149, 36, 255])
    expectNear(try Shot(rust.colorInvert())[1, 1], [51, 153, 204, 255])
    expectNear(try Shot(rust.overlay(Color(white: 0.5).blendMode(.multiply)))[1, 1], [102, 51, 26, 255])
  }

  @Test func gradientsBlendPerceptually() throws {
    let ramp = LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing)
    expectNear(try Shot(ramp.frame(width: 201, height: 2))[100, 1], [170, 121, 168, 255], within: 5)
  }

  @Test func aMeshGradientIsTheMeanOfItsCornersInTheMiddle() throws {
    let mesh = MeshGradient(
      width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: [pureRed, pureBlue, .black, .white])
    expectNear(try Shot(mesh.frame(width: 41, height: 41))[20, 20], [128, 64, 128, 255], within: 3)
  }

  @Test func systemColoursFollowTheScheme() throws {
    #expect(try Shot(Color.blue)[0, 0] == [0, 136, 255, 255])
    #expect(try Shot(Color.blue.preferredColorScheme(.dark))[0, 0] == [0, 145, 255, 255])
  }

  @Test func aMaterialBlursOnlyWithinItsShape() throws {
    let halves = HStack(spacing: 0) { ForEach([Color.black, .white], id: \.self) { $0 } }.frame(width: 100, height: 100)
    for glass in [
      AnyView(Circle().fill(.ultraThinMaterial)), AnyView(Rectangle().fill(.ultraThinMaterial).mask { Circle() }),
    ] {
      let shot = try Shot(halves.overlay { glass.padding(10) })
      #expect(shot[14, 14] == [0, 0, 0, 255] && shot[85, 85] == [255, 255, 255, 255])
      expectNear(shot[49, 50], shot[50, 50], within: 6)
    }
  }

  @Test func aCopyOfACanvasContextHasItsOwnTransform() throws {
    let canvas = Canvas { context, _ in
      var moved = context
      moved.translateBy(x: 20, y: 0)
      moved.scaleBy(x: 2, y: 2)
      moved.fill(Path(CGRect(x: 0, y: 0, width: 5, height: 5)), with: .color(pureRed))
      context.fill(Path(CGRect(x: 0, y: 0, width: 5, height: 5)), with: .color(pureBlue))
    }
    let shot = try Shot(canvas.frame(width: 40, height: 20))
    #expect(shot.bounds(where: isRed) == [20, 0, 30, 10] && shot.area == 125)
  }

  @Test func anExtrusionAddsItsTwoSides() throws {
    let shot = try Shot(pureRed.frame(width: 100, height: 100).extruded(depth: 20).isometric().padding(40))
    // Half the square, and a band as wide as its diagonal that drops by the depth over √2.
    #expect(abs(shot.area - (5000 + 100 * 20)) < 5)
  }

  @Test func whatIsNotDrawnGetsAWarning() throws {
    #expect(
      try Shot(Color.red.sheet(isPresented: .constant(false)) { Color.blue }.onTapGesture {}.accessibilityLabel("Red"))
        .warnings == [])
    #expect(try Shot(Color.red.glassEffect()).warnings == ["Lamina lacks the refraction of glass: it is frosted"])
  }

  @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -1e300, 1e300]) func wildNumbersNeverTrap(number: CGFloat)
    throws
  {
    let views = ZStack {
      Circle().trim(from: number, to: 1).stroke(lineWidth: number).offset(x: number)
      RoundedRectangle(cornerRadius: number).frame(width: number).padding(number).opacity(number)
      HStack(spacing: number) {
        Color(hue: number, saturation: number, brightness: 1).scaleEffect(number).rotationEffect(.degrees(number))
      }
      Switching(animation: .spring(duration: number).delay(number)) {
        Color.red.frame(width: $0 ? number : 1).position(x: number, y: 0)
      }
      ProgressView(value: number)
    }
    #expect(try Shot(views.frame(width: 20, height: 20), time: 0.1).size == [20, 20])
  }
}
