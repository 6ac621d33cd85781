/// Stages that draw the frames of an animation side by side.
struct StagePool {
  private let stages: [Stage]
  /// What each lane runs as. Between them, they have the threads of the whole.
  private let job: Job

  /// Each lane holds a frame and all that goes into it.
  private static let most = 16
  static let mostPixels = 32_000_000

  init(frameCount: Int, makeStage: () throws -> Stage) throws {
    let first = try makeStage()
    let fitting = Self.mostPixels / (first.viewport.width * first.viewport.height)
    let count = max(min(Job.current.threads, frameCount, fitting, Self.most), 1)
    stages = try [first] + (1..<count).map { _ in try makeStage() }
    job = Job.current.narrowed(to: Job.current.threads.dividedRoundingUp(by: count))
  }

  var count: Int { stages.count }
  var viewport: Viewport { stages[0].viewport }

  /// Gives each frame to whichever lane is free.
  func forEach(_ numbers: Range<Int>, _ body: (_ number: Int, Stage) throws -> Void) throws {
    try Threads.forEach(numbers.count, threads: count) { index, lane in
      try job.enter { try body(numbers.lowerBound + index, stages[lane]) }
    }
  }

  /// The pictures of at most `count` moments. The next call draws over them.
  func images(at times: [Double]) throws -> [Image] {
    assert(times.count <= count, "each picture lies in its lane's memory")
    guard times.count > 1 else { return try times.map(stages[0].image) }
    return try Threads.map(times.count) { index, _ in try job.enter { try stages[index].image(at: times[index]) } }
  }
}
