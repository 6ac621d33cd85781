import CCPU
import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// A rectangle of whole pixels. The right and bottom are exclusive.
struct PixelBounds: BitwiseCopyable {
  var left, top, right, bottom: Int32

  static var empty: PixelBounds { PixelBounds(left: .max, top: .max, right: .min, bottom: .min) }
  var isEmpty: Bool { left >= right || top >= bottom }
  var bands: Range<Int> { isEmpty ? 0..<0 : Int(top) / Grid.bandHeight..<Int(bottom - 1) / Grid.bandHeight + 1 }

  var area: Double { isEmpty ? 0 : Double(right &- left) * Double(bottom &- top) }
  var box: Box { Box(min: Point(Double(left), Double(top)), max: Point(Double(right), Double(bottom))) }

  func union(_ other: PixelBounds) -> PixelBounds {
    PixelBounds(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }

  func intersection(_ other: PixelBounds) -> PixelBounds {
    PixelBounds(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }
}

extension PixelBounds {
  /// The pixels of `canvas` that `box` touches.
  @inline(__always) init(_ box: Box, in canvas: PixelBounds) {
    let width = Int(canvas.right)
    let height = Int(canvas.bottom)
    self.init(
      left: Int32(box.min.x.integer(0, width)), top: Int32(box.min.y.integer(0, height)),
      right: Int32((box.max.x + 0.999).integer(0, width)), bottom: Int32((box.max.y + 0.999).integer(0, height)))
  }
}

/// A command made ready to draw. It is plain data in the frame's arenas, which every thread may read.
struct Step: BitwiseCopyable {
  enum Operation: BitwiseCopyable {
    case nothing
    case fill(Stencil, Shader)
    case box(Sides, color: UInt32)
    case roundBox(RoundSides, color: UInt32)
    case group(UnsafePointer<Group>)
    case space(UnsafeBufferPointer<PreparedFace>)

    var holdsSteps: Bool {
      switch self {
      case .group, .space: true
      case .nothing, .fill, .box, .roundBox: false
      }
    }
  }

  struct Group: BitwiseCopyable {
    var content: StepList
    var clip = Stencil.everything
    var mask: StepList?
    var filter: ColorFilter?
    var mixing: Mixing?
    var opacity: Double

    /// Light changes no alpha.
    var isOpaqueWhenLit: Bool {
      guard case .light(let plane) = filter, opacity >= 1 else { return false }
      return plane.pointee.shading.pointee.finish.response != .shadowsAlone && content.isOpaque
    }
  }

  var operation = Operation.nothing
  var bounds = PixelBounds.empty
  /// Whether it is opaque and large enough to be worth finding what it hides. An opaque fill of everything always
  /// is, which `StepList.isOpaque` relies on.
  var occludes = false
}

struct StepList: BitwiseCopyable {
  let steps: UnsafeBufferPointer<Step>
  let bounds: PixelBounds
  let hasOccluders: Bool
  /// The sum of the steps' bounds. Nil if there is a group or a space among them.
  let areaOfFills: Double?
  /// For a long list, the steps that reach each band: those of band b are at `entries[starts[b]..<starts[b + 1]]`.
  private var bins: (starts: UnsafePointer<Int32>, entries: UnsafePointer<Int32>)?

  static var empty: StepList { StepList() }

  private init() {
    steps = UnsafeBufferPointer(start: nil, count: 0)
    bounds = .empty
    hasOccluders = false
    areaOfFills = 0
  }

  init(_ steps: UnsafeBufferPointer<Step>, arena: inout Arena) {
    self.steps = steps
    var whole = PixelBounds.empty
    var occludes = false
    var area = 0.0
    var hasOnlyFills = true
    var total = 0
    for step in steps {
      whole = whole.union(step.bounds)
      occludes = occludes || step.occludes
      area += step.bounds.area
      hasOnlyFills = hasOnlyFills && !step.operation.holdsSteps
      total += step.bounds.bands.count
    }
    bounds = whole
    hasOccluders = occludes
    areaOfFills = hasOnlyFills ? area : nil
    guard steps.count > 32 else { return }
    // Where most steps reach most bands, bins would cost much memory and save nothing.
    let bandCount = bounds.bands.upperBound
    guard total < steps.count * bandCount / 2, total < 1 << 24 else { return }
    let starts = arena.allocate(bandCount + 2, of: Int32.self)
    let entries = arena.allocate(total, of: Int32.self)
    starts.initialize(repeating: 0, count: bandCount + 2)
    for step in steps {
      for band in step.bounds.bands { starts[band + 2] += 1 }
    }
    for band in 0..<bandCount { starts[band + 2] += starts[band + 1] }
    for index in steps.indices {
      for band in steps[index].bounds.bands {
        entries[Int(starts[band + 1])] = Int32(index)
        starts[band + 1] += 1
      }
    }
    bins = (UnsafePointer(starts), UnsafePointer(entries))
  }

  /// Whether it paints every pixel with no transparency.
  var isOpaque: Bool {
    for step in steps.reversed() {
      if case .fill(.everything, _) = step.operation, step.occludes { return true }
      if case .space(let faces) = step.operation, faces.contains(where: { $0.mixing?.cuts == true }) { return false }
      guard case .group(let group) = step.operation else { continue }
      if group.pointee.mixing?.cuts == true { return false }
      if group.pointee.isOpaqueWhenLit { return true }
    }
    return false
  }

  /// A band's steps lie scattered in memory, so each would wait for itself and then for its outline.
  @inline(__always) private static func prefetch(_ step: UnsafePointer<Step>) {
    lamina_prefetch(step)
    lamina_prefetch(UnsafeRawPointer(step + 1) - 1)
  }

  @inline(__always) private static func prefetch(outlineOf step: UnsafePointer<Step>) {
    guard case .fill(.outline(let outline), _) = step.pointee.operation else { return }
    // The chains and the last points lie just before the outline.
    for line in -6...0 { lamina_prefetch(UnsafeRawPointer(outline) + 64 &* line + 31) }
  }

  /// Visits each step that may draw in `target`, with the part that it may draw in.
  @inline(__always) func forEach(
    in target: Target, reversed: Bool = false, _ body: (UnsafePointer<Step>, Target) -> Void
  ) {
    let band = target.sheet.top / Grid.bandHeight
    guard bounds.bands.contains(band), let first = steps.baseAddress else { return }
    let (start, end) = bins.map { (Int($0.starts[band]), Int($0.starts[band + 1])) } ?? (0, steps.count)
    for place in start..<end {
      @inline(__always) func index(ahead: Int) -> Int {
        let place = reversed ? start &+ end &- 1 &- place &- ahead : place &+ ahead
        return bins.map { Int($0.entries[place]) } ?? place
      }
      if bins != nil, place &+ 8 < end {
        Self.prefetch(first + index(ahead: 8))
        if !reversed { Self.prefetch(outlineOf: first + index(ahead: 3)) }
      }
      let index = index(ahead: 0)
      if let part = target.part(within: first[index].bounds, order: Int32(truncatingIfNeeded: index &+ 1)) {
        body(first + index, part)
      }
    }
  }
}

extension Target {
  @inline(__always) func part(within bounds: PixelBounds, order: Int32) -> Target? {
    let part = Blocks(
      left: max(blocks.left, Int(bounds.left) >> 3), top: max(blocks.top, (Int(bounds.top) &- sheet.top) >> 3),
      right: min(blocks.right, (Int(bounds.right) &+ 7) >> 3),
      bottom: min(blocks.bottom, (Int(bounds.bottom) &- sheet.top &+ 7) >> 3))
    return part.left < part.right && part.top < part.bottom ? Target(sheet: sheet, blocks: part, order: order) : nil
  }

  @inline(__always) var isVisible: Bool {
    for strip in blocks.top..<blocks.bottom {
      for x in blocks.left..<blocks.right where sheet.hiddenUntil[strip &* sheet.blocksWide &+ x] <= order {
        return true
      }
    }
    return false
  }
}
