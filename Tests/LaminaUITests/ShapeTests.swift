import SwiftUI
import Testing

private func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> Path {
  Path(CGRect(x: x, y: y, width: width, height: height))
}

@MainActor struct ShapeTests {
  @Test func standardShapesCoverTheirAreas() throws {
    func expectArea(of shape: some Shape, _ wanted: Double, at place: SourceLocation = #_sourceLocation) throws {
      #expect(abs(try Shot(shape.frame(width: 60, height: 40)).area - wanted) < 1.5, sourceLocation: place)
    }
    let corner = 1 - Double.pi / 4
    try expectArea(of: .rect, 2400)
    try expectArea(of: .containerRelative, 2400)
    try expectArea(of: .circle, .pi * 400)
    try expectArea(of: .ellipse, .pi * 600)
    try expectArea(of: .capsule(style: .circular), 800 + .pi * 400)
    try expectArea(of: .rect(cornerRadius: 10, style: .circular), 2400 - 400 * corner)
    try expectArea(of: .rect(cornerSize: CGSize(width: 20, height: 10), style: .circular), 2400 - 800 * corner)
    try expectArea(of: .rect(topTrailingRadius: 20, style: .circular), 2400 - 400 * corner)
    try expectArea(of: .rect(topTrailingRadius: 20, style: .circular).inset(by: 5), 1500 - 225 * corner)
    try expectArea(of: .rect(cornerRadius: 15, style: .circular).inset(by: 2).inset(by: 3), 1500 - 400 * corner)
  }

  @Test func transformedShapesLieWhereTheirPathsWould() throws {
    try expectAlike(Rectangle().offset(x: 10, y: 20).boxed, box(10, 20, 40, 40).boxed)
    try expectAlike(Rectangle().offset(CGPoint(x: 10, y: 20)).inset(by: 5).boxed, box(15, 25, 30, 30).boxed)
    try expectAlike(Rectangle().scale(0.5).boxed, box(10, 10, 20, 20).boxed)
    try expectAlike(Rectangle().scale(x: 0.25, anchor: .trailing).boxed, box(30, 0, 10, 40).boxed)
    try expectAlike(box(0, 0, 10, 20).rotation(.degrees(90)).boxed, box(20, 0, 20, 10).boxed, within: 1)
    try expectAlike(Rectangle().rotation(.degrees(90)).inset(by: 5).boxed, box(5, 5, 30, 30).boxed, within: 1)
    try expectAlike(Rectangle().transform(CGAffineTransform(scaleX: 0.5, y: 0.25)).boxed, box(0, 0, 20, 10).boxed)
    try expectAlike(Rectangle().size(width: 5, height: 7).boxed, box(0, 0, 5, 7).boxed)
  }

  @Test func aTransformedShapesMembersCanBeSet() throws {
    var shape: ScaledShape<OffsetShape<Rectangle>> = Rectangle().offset().scale(1)
    shape.scale = CGSize(width: 0.5, height: 0.5)
    shape.anchor = .topLeading
    shape.shape.offset.width = 10
    try expectAlike(shape.boxed, box(5, 0, 20, 20).boxed)
  }

  @Test func shapesCombine() throws {
    let left = box(0, 0, 30, 40)
    let right = Rectangle().offset(x: 20)
    try expectAlike(AnyShape(left).union(right).boxed, Rectangle().boxed)
    try expectAlike(AnyShape(left).intersection(right).boxed, box(20, 0, 10, 40).boxed)
    try expectAlike(AnyShape(left).subtracting(right).boxed, box(0, 0, 20, 40).boxed)
    #expect(try Shot(AnyShape(left).symmetricDifference(right).boxed).area == 1200)
  }

  @Test func coatsAreDrawnInOrder() throws {
    let wanted = pureRed.padding(4).background(pureBlue).boxed
    try expectAlike(Rectangle().fill(pureRed).strokeBorder(pureBlue, lineWidth: 4).boxed, wanted)
    try expectAlike(Rectangle().fill(pureRed).stroke(pureBlue, lineWidth: 8).boxed, wanted)
  }

  @Test func halfwayThroughAnAnimationAShapeIsHalfway() throws {
    func expectHalfway(at place: SourceLocation = #_sourceLocation, _ shape: @escaping (CGFloat) -> some Shape) throws {
      let moving = Switching(animation: .linear(duration: 1)) { shape($0 ? 1 : 0) }
      try expectAlike(moving.boxed, shape(0.5).boxed, time: 0.5, within: 2, sourceLocation: place)
    }
    try expectHalfway { Circle().offset(x: 20 * $0) }
    try expectHalfway { Circle().scale(1 - $0, anchor: UnitPoint(x: $0, y: 0)) }
    try expectHalfway { Rectangle().rotation(.degrees(60 * $0)) }
    try expectHalfway { RoundedRectangle(cornerRadius: 20 * $0).transform(.identity) }
    try expectHalfway { Circle().trim(to: $0).stroke(lineWidth: 8 * $0) }
    try expectHalfway { Circle().size(width: 40 * $0, height: 40) }
    try expectHalfway { Rectangle().subtracting(Circle().inset(by: 20 * $0)) }
    try expectHalfway { AnyShape(RoundedRectangle(cornerRadius: 20 * $0)) }
  }

  @Test func anErasedShapeJumpsToAnotherType() throws {
    let moving = Switching(animation: .linear(duration: 1)) {
      $0 ? AnyShape(Circle().scale(0.8)) : AnyShape(Rectangle().scale(0.2))
    }
    try expectAlike(moving.boxed, Circle().scale(0.8).boxed, time: 0.5)
  }

  @Test func aRelativeShapeIsItsContainersWhereverItIsUsed() throws {
    func expectCircle(_ view: some View, _ wanted: some View, at place: SourceLocation = #_sourceLocation) throws {
      try expectAlike(view.boxed.containerShape(.circle), wanted.boxed, within: 1, sourceLocation: place)
    }
    let relative = ContainerRelativeShape()
    try expectCircle(relative, Circle())
    try expectCircle(pureRed.clipShape(relative), pureRed.clipShape(.circle))
    try expectCircle(relative.inset(by: 5), Circle().inset(by: 5))
    try expectCircle(relative.strokeBorder(lineWidth: 4), Circle().strokeBorder(lineWidth: 4))
    try expectCircle(AnyShape(relative.trim(to: 0.5)), Circle().trim(to: 0.5))
    try expectCircle(Color.clear.background(pureRed, in: relative), Circle().fill(pureRed))
    try expectCircle(relative.containerShape(relative), Circle())
  }

  @Test func aRelativeShapeIsConcentric() throws {
    func cornered(_ view: some View) -> some View {
      view
        .boxed
        .padding(6)
        .frame(width: 90, height: 90, alignment: .topLeading)
        .containerShape(.rect(cornerRadius: 16))
    }
    try expectAlike(cornered(ContainerRelativeShape()), cornered(RoundedRectangle(cornerRadius: 10)), within: 1)
    try expectAlike(
      cornered(pureRed.clipShape(.containerRelative)), cornered(pureRed.clipShape(.rect(cornerRadius: 10))), within: 1)
  }
}
