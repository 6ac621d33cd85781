import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Foresees how long steps take to paint, so that a small file that paints for minutes is refused before it starts. The
/// unit is one pixel of a translucent colour, and the weights are measured against that.
enum PaintingCost {
  private static let gradient = 4.0
  private static let texture = 16.0
  /// A group's sheet is cleared, and put on the picture.
  private static let group = 3.0
  private static let mixing = 8.0
  private static let colorFilter = 10.0
  private static let opaqueFace = 10.0
  private static let translucentFace = 100.0
  /// For each pixel of an outline's length.
  private static let edge = 20.0
  /// The same for an outline that is scanned, and for each pixel of its bounds.
  private static let tangle = 100.0
  /// For each step of untangling.
  static let untangling = 8
  /// For each pixel of an outline's bounds, covered or not.
  private static let scanning = 1.0 / 16
  private static let exactMode = 4.0
  /// A smaller shape is taken to fill its bounds. The limit on edges is enough for its outline.
  private static let leastMeasuredArea = 64.0 * 64

  static func of(_ list: StepList, within shown: PixelBounds, pass: Pass) -> Double {
    let factor = pass.settings.antialias == .exact ? exactMode : 1
    // Looking at each of very many small steps again would slow an ordinary frame, which is far from the limit anyway.
    if let area = list.areaOfFills, pass.isWholeFrame {
      let longestEdge = list.bounds.box.width + list.bounds.box.height
      let most = area * texture + Double(pass.budget.edgesSoFar) * max(longestEdge, 0) * edge
      if most * factor < Double(pass.budget.remaining(.painted)) { return 0 }
    }
    return factor * of(list, within: shown)
  }

  /// For each pixel of a surface that is drawn, besides its commands.
  static func of(_ process: Surface.Recipe.Process) -> Double {
    switch process {
    case .none: 4
    case .blur(let blur): 4 + (blur.isLinear ? 200 : 40) / Double(blur.reduction * blur.reduction)
    case .spread: 40
    case .filter(let filter):
      switch filter.kind {
      case .turbulence(let turbulence): 20 * Double(turbulence.octaves + 1)
      case .convolution(let convolution): 20 + Double(convolution.weights.count)
      case .relief, .displacement: 40
      }
    }
  }

  private static func of(_ list: StepList, within shown: PixelBounds) -> Double {
    list.steps.reduce(0) { $0 + of($1, within: shown.intersection($1.bounds)) }
  }

  private static func of(_ step: Step, within shown: PixelBounds) -> Double {
    guard !shown.isEmpty else { return 0 }
    switch step.operation {
    case .nothing: return 0
    case .box, .roundBox: return shown.area
    case .fill(let stencil, let shader):
      return of(stencil, in: step.bounds, within: shown, perPixel: weight(of: shader))
    case .group(let pointer):
      let group = pointer.pointee
      let effects = (group.mixing == nil ? 0 : mixing) + (group.filter == nil ? 0 : colorFilter)
      let mask = group.mask.map { of($0, within: shown) + shown.area * Self.group } ?? 0
      let clip = of(group.clip, in: step.bounds, within: shown, perPixel: 0)
      return of(group.content, within: shown) + mask + clip + shown.area * (Self.group + effects)
    case .space(let faces):
      return faces.reduce(0) { $0 + of($1, within: shown.intersection($1.bounds)) }
    }
  }

  private static func of(_ face: PreparedFace, within shown: PixelBounds) -> Double {
    guard !shown.isEmpty else { return 0 }
    switch face.shape {
    case .plane(let patch, _, let picture):
      return of(picture, within: shown) + shown.area * (patch.isOpaque ? group : opaqueFace)
    case .mesh(let mesh, let batches, _):
      let area = batches.reduce(0) { $0 + Double($1.area) } * shown.area / face.bounds.area
      return area * (mesh.pointee.material.isOpaque ? opaqueFace : translucentFace)
    }
  }

  private static func of(_ stencil: Stencil, in bounds: PixelBounds, within shown: PixelBounds, perPixel: Double)
    -> Double
  {
    guard case .outline(let outline) = stencil, bounds.area >= leastMeasuredArea else { return shown.area * perPixel }
    let (area, length) = outline.pointee.measures
    // Edges are walked all across the rows that show, and the blocks along them are painted whole.
    let walked = length * shown.box.height / bounds.box.height
    guard !outline.pointee.isTangled else { return shown.area * (perPixel + tangle) + walked * tangle }
    return min(area + 8 * length, shown.area) * perPixel + walked * edge + shown.area * scanning
  }

  private static func weight(of shader: Shader) -> Double {
    switch shader {
    case .color, .fineColor, .sheet: 1
    case .gradient: gradient
    case .ramp, .texture, .sky, .blur: texture
    }
  }
}

extension Outline {
  /// The length is along the axes.
  fileprivate var measures: (area: Double, length: Double) {
    var area = 0.0
    var length = 0.0
    for chain in UnsafeBufferPointer(start: chains, count: Int(chainCount)) {
      forEachEdge(of: chain) { edge in
        area += Double((edge.x + edge.z) / 2 * (edge.w - edge.y))
        length += Double(abs(edge.z - edge.x) + abs(edge.w - edge.y))
      }
    }
    return (abs(area), length)
  }
}

extension Pass {
  func spend(painting cost: Double) throws {
    try budget.spend((cost * paintingFactor).integer(0, 1 << 50), of: .painted, on: "the frame paints too many pixels")
  }
}
