import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Turns commands into steps, on one of a frame's threads.
struct Preparer {
  let frame: Frame
  let workspace: Workspace
  /// False while the other threads are busy.
  let mayFork: Bool
  let canvas: PixelBounds

  private static var commandsPerJob: Int { 16 }
  private static var pointsPerJob: Int { 1000 }

  init(frame: Frame, worker: Int, mayFork: Bool) {
    (self.frame, workspace, self.mayFork) = (frame, frame.workspaces[worker], mayFork)
    canvas = PixelBounds(left: 0, top: 0, right: Int32(frame.width), bottom: Int32(frame.height))
  }

  func prepare(_ commands: [Command]) throws -> StepList {
    let steps = workspace.arena.allocate(commands.count, of: Step.self)
    if mayFork, case let jobs = Self.jobCount(for: commands), jobs > 4 {
      let helpers = frame.workspaces.indices.map { Preparer(frame: frame, worker: $0, mayFork: false) }
      let size = commands.count.dividedRoundingUp(by: min(jobs, 16 * helpers.count))
      try Threads.forEach(commands.count.dividedRoundingUp(by: size), threads: helpers.count) { job, worker in
        try helpers[worker].prepare(commands, job * size..<min((job + 1) * size, commands.count), into: steps)
      }
    } else {
      try prepare(commands, commands.indices, into: steps)
    }
    return StepList(UnsafeBufferPointer(start: steps, count: commands.count), arena: &workspace.arena)
  }

  /// Many commands are worth sharing out, and so are a few long paths.
  private static func jobCount(for commands: [Command]) -> Int {
    let points = commands.prefix(4 * commandsPerJob).reduce(0) { sum, command in
      if case .fill(let region?, _, _) = command { sum + region.path.points.count } else { sum }
    }
    return max(commands.count / commandsPerJob + 1, min(commands.count, points / pointsPerJob))
  }

  private func prepare(_ commands: [Command], _ range: Range<Int>, into steps: UnsafeMutablePointer<Step>) throws {
    for index in range {
      let step =
        switch commands[index] {
        case .fill(let region, let source, let opacity): try fill(region, with: source, opacity: opacity)
        case .group(let commands, let effect, let opacity): try group(commands, effect: effect, opacity: opacity)
        case .space(let faces): try space(faces)
        }
      steps[index] = step.bounds.isEmpty ? Step() : step
    }
  }

  private func outline(of region: Region) throws -> OutlineBuilder.Result? {
    try workspace.outlines.build(region, canvas: canvas, allowance: frame.allowance, arena: &workspace.arena)
  }

  private func fill(_ region: Region?, with source: Source, opacity: Double) throws -> Step {
    guard let region else {
      let (shader, isOpaque) = try shader(for: source, opacity: opacity, bounds: canvas)
      return Step(operation: .fill(nil, shader), bounds: canvas, occludes: isOpaque)
    }
    guard let shape = try outline(of: region) else { return Step() }
    let (shader, isOpaque) = try shader(for: source, opacity: opacity, bounds: shape.bounds)
    var step = Step(operation: .fill(shape.outline, shader), bounds: shape.bounds)
    if isOpaque, case .fill = region.style, frame.settings.cullsHidden {
      // An occluder's edges are walked twice.
      let area = Int(shape.bounds.right - shape.bounds.left) * Int(shape.bounds.bottom - shape.bounds.top)
      step.occludes = area > 4096 + 128 * shape.pointCount
    }
    return step
  }

  private func group(_ commands: [Command], effect: Effect, opacity: Double) throws -> Step {
    var group = Step.Group(content: try prepare(commands), opacity: opacity.byte)
    var bounds = group.content.bounds
    switch effect {
    case .none: break
    case .clip(let region):
      guard let clip = try outline(of: region) else { return Step() }
      group.clip = clip.outline
      bounds = bounds.intersection(clip.bounds)
    case .mask(let commands):
      let mask = try prepare(commands)
      group.mask = mask
      bounds = bounds.intersection(mask.bounds)
    case .filter(let filter): group.filter = filter
    case .blend(let mode): group.blend = mode
    }
    return Step(operation: .group(workspace.arena.store(group)), bounds: bounds)
  }
}

extension Double {
  /// A fraction out of 255.
  var byte: UInt32 { UInt32((self * 255 + 0.5).integer(0, 255)) }
}
