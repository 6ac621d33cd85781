import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// It works on the picture's own pixel grid, in whole pixels.
struct MorphologyPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let radii: Point

  private static let greatestRadius = 4096

  func box(around inputs: [Box]) -> Box { inputs[0].outset(by: max(radii.x, radii.y, 0)) }

  func inputBox(for output: Box) -> Box { output.outset(by: max(abs(radii.x), abs(radii.y))) }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    Drawing.Traits(copies: 0, hasOneColor: inputs[0].hasOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    let step = placement.flat.derivative(at: placement.bounds.rect.center)
    func pixels(_ radius: Double, along step: Point) -> Int {
      (radius * step.length).rounded().integer(-Self.greatestRadius, Self.greatestRadius)
    }
    let whole = SIMD2(pixels(radii.x, along: Point(step.a, step.b)), pixels(radii.y, along: Point(step.c, step.d)))
    let reach = Double(max(abs(whole.x), abs(whole.y)) + 2)
    var work = placement.cut(to: nil)
    work.viewport = placement.viewport.outset(by: reach)
    let cells = work.pixels(of: inputs[0].box).outset(by: reach).intersection(work.viewport).integral
    return try SurfaceBuilder(context).inPlace(inputs[0].commands(work), cells: cells, process: .spread(whole))
  }
}
