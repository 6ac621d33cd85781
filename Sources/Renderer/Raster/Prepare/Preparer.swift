import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Turns commands into steps, on one of a canvas's threads.
struct Preparer {
  private let workspaces: [Workspace]
  let pass: Pass
  let bounds: PixelBounds
  private(set) var workspace: Workspace
  /// False while the other threads are busy.
  private(set) var mayFork: Bool
  /// What lies outside these pixels is left out.
  var interest: Box
  /// From the commands' pixels to the canvas's, and back. Nil if they are the same.
  private(set) var view: (transform: Transform2D, inverse: Transform2D)?

  var isExact: Bool { pass.settings.antialias == .exact }

  private static var commandsPerJob: Int { 16 }
  private static var pointsPerJob: Int { 1000 }

  init(canvas: Canvas, pass: Pass, interest: Box) {
    workspaces = canvas.workspaces
    workspace = canvas.workspaces[0]
    mayFork = canvas.threads > 1
    bounds = PixelBounds(left: 0, top: 0, right: Int32(canvas.width), bottom: Int32(canvas.height))
    self.pass = pass
    self.interest = interest
  }

  /// A preparer for commands whose pixels `transform` takes to the present commands'. Nil if that flattens them.
  func seeing(through transform: Transform2D) -> Preparer? {
    guard transform != .identity else { return self }
    let whole = transform.concatenating(view?.transform ?? .identity)
    guard let inverse = whole.inverted() else { return nil }
    var moved = self
    moved.view = (whole, inverse)
    return moved
  }

  func prepare(_ list: [Command]) throws -> StepList {
    let wanted = view.map { interest.outset(by: 1).applying($0.inverse) } ?? interest
    let commands = pass.mayHaveBatches ? list.unbatched(in: wanted) : list
    let runs = commands.indices.compactMap { index in commands[index].run.map { (index: index, run: $0) } }
    let count = runs.reduce(commands.count) { $0 + $1.run.source.count * $1.run.stepsPerShape - 1 }
    let steps = workspace.arena.allocate(count, of: Step.self)
    var next = steps
    var done = 0
    func prepareCommands(upTo end: Int) throws {
      try share(end - done, jobs: mayFork ? Self.jobCount(for: commands[done..<end]) : 1) { helper, part in
        try helper.prepare(commands, done + part.lowerBound..<done + part.upperBound, into: next + part.lowerBound)
      }
      next += end - done
      done = end + 1
    }
    for (index, run) in runs {
      try prepareCommands(upTo: index)
      // Each may be a long path.
      try share(run.source.count, jobs: run.source.count / 4) { helper, part in
        try helper.prepare(run, part, into: next + part.lowerBound * run.stepsPerShape)
      }
      next += run.source.count * run.stepsPerShape
    }
    try prepareCommands(upTo: commands.count)
    return StepList(UnsafeBufferPointer(start: steps, count: count), arena: &workspace.arena)
  }

  /// Gives parts of some work to the threads, if there are enough jobs in it.
  private func share(_ count: Int, jobs: Int, _ body: (Preparer, Range<Int>) throws -> Void) throws {
    guard mayFork, jobs > 4 else { return try body(self, 0..<count) }
    let size = count.dividedRoundingUp(by: min(jobs, 16 * workspaces.count))
    try Threads.forEach(count.dividedRoundingUp(by: size), threads: workspaces.count) { job, worker in
      var helper = self
      helper.workspace = workspaces[worker]
      helper.mayFork = false
      try body(helper, job * size..<min((job + 1) * size, count))
    }
  }

  /// Many commands are worth sharing out, and so are a few long paths.
  private static func jobCount(for commands: ArraySlice<Command>) -> Int {
    let points = commands.prefix(4 * commandsPerJob).reduce(0) { sum, command in
      guard case .fill(let region?, _, _) = command, case .path(let path) = region.shape else { return sum }
      return sum + path.points.count
    }
    return max(commands.count / commandsPerJob + 1, min(commands.count, points / pointsPerJob))
  }

  func prepare(_ commands: [Command], _ range: Range<Int>, into steps: UnsafeMutablePointer<Step>) throws {
    let part = commands[range]
    for index in range {
      part.prefetchPath(after: index)
      let step =
        switch commands[index] {
        case .fill(let region, let source, let opacity): try fill(region, with: source, opacity: opacity)
        case .group(let commands, let effect, let opacity): try group(commands, effect: effect, opacity: opacity)
        case .space(let faces): try space(faces)
        case .batch, .shapes: preconditionFailure("batches and runs are taken apart first")
        }
      steps[index - range.lowerBound] = step.bounds.isEmpty ? Step() : step
    }
  }

  @inline(__always) func outline(of region: FillRegion) throws -> PlacedOutline? {
    try workspace.outlines.build(
      region, under: transform(of: region), canvas: bounds, interest: interest, pass: pass, arena: &workspace.arena)
  }

  /// From a region's points to the canvas's pixels.
  @inline(__always) func transform(of region: FillRegion) -> ProjectionTransform {
    view.map { region.transform.concatenating($0.transform) } ?? region.transform
  }

  /// Many groups may share one long clip, which is then flattened once.
  private func outline(ofClip region: FillRegion) throws -> PlacedOutline? {
    guard case .path(let path) = region.shape else { return try outline(of: region) }
    let wanted = PreparedClip(region: region, view: view?.transform, interest: interest)
    if let (known, outline) = workspace.clips[path.identity], known == wanted { return outline }
    let outline = try outline(of: region)
    workspace.clips[path.identity] = (wanted, outline)
    return outline
  }

  @inline(never) private func group(_ commands: [Command], effect: GroupEffect, opacity: Double) throws -> Step {
    let inner = if case .shift(let shift) = effect { seeing(through: Transform2D(translation: shift)) } else { self }
    var group = Step.Group(content: try inner?.prepare(commands) ?? .empty, opacity: opacity)
    var shown = group.content.bounds
    if case .mix(let mixing) = effect, !mixing.isBounded { shown = bounds }
    guard !shown.isEmpty else { return Step() }
    switch effect {
    case .none, .shift: break
    case .clip(let region):
      guard let clip = try outline(ofClip: region) else { return Step() }
      group.clip = .outline(clip.outline)
      shown = shown.intersection(clip.bounds)
    case .mask(let commands):
      let mask = try prepare(commands)
      group.mask = mask
      shown = shown.intersection(mask.bounds)
    case .color(let change): group.filter = try filter(for: change)
    case .mix(let mixing): group.mixing = mixing
    }
    return Step(operation: .group(workspace.arena.store(group)), bounds: shown)
  }

  private func filter(for change: ColorChange) throws -> ColorFilter {
    switch change {
    case .brightness(let amount): .brightness(amount)
    case .tint(let color): .tint(color)
    case .light(let face): try filter(for: face)
    case .luminanceMask: .luminanceMask
    case .tables(let tables): .tables(workspace.arena.copy(tables.values))
    case .matrices(let matrices):
      .matrices(UnsafeBufferPointer(start: workspace.arena.copy(matrices), count: matrices.count))
    }
  }
}

/// All that the outline of a clip depends on, within one canvas.
struct PreparedClip: Equatable {
  let region: FillRegion
  let view: Transform2D?
  let interest: Box
}

extension Double {
  /// A fraction out of 255.
  var byte: UInt32 { UInt32((self * 255 + 0.5).integer(0, 255)) }
}
