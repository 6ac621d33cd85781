import Lamina
import Synchronization
import Testing

@Suite struct RendererTests {
  let dot = Scene(width: 40, height: 40, duration: 10) { time in Circle().offset(x: time) }

  func kind(_ body: () throws -> Any) -> LaminaError.Kind? {
    do {
      _ = try body()
      return nil
    } catch {
      return (error as? LaminaError)?.kind
    }
  }

  @Test func aRendererDrawsWhatASceneDoes() throws {
    let renderer = Renderer(threads: 3)
    #expect(renderer.threads == 3)
    #expect(try renderer.render(dot, time: 2) == dot.render(time: 2))
    renderer.emptyCaches()
    #expect(try renderer.render(dot, time: 2) == dot.render(time: 2))
  }

  @Test func aDeadlineThatHasPassedStopsReadingAndDrawing() throws {
    var rendering = RenderOptions()
    rendering.deadline = .now
    var reading = ReadOptions()
    reading.deadline = .now
    #expect(kind { try dot.render(options: rendering) } == .timedOut)
    #expect(kind { try scene(#"{"size": [9, 9]}"#, options: reading) } == .timedOut)
  }

  @Test(arguments: [1, 3]) func aCancelledAnimationStopsAndLeavesTheOldFile(threads: Int) throws {
    let folder = try Folder()
    try folder.write("a.apng", [1, 2, 3])
    let cancellation = Cancellation()
    var options = RenderOptions(threads: threads)
    options.cancellation = cancellation
    options.onProgress = { done, _ in
      #expect(done < 10)
      if done == 5 { cancellation.cancel() }
    }
    #expect(kind { try dot.write(toFile: folder["a.apng"], options: options) } == .cancelled)
    #expect(try folder.names == ["a.apng"] && folder.read("a.apng") == [1, 2, 3])
  }

  @Test(arguments: ["lamina demo morph --fps 10000 --width 4000", "sleep 4 | lamina render -"])
  func theCommandGivesUpAtItsTimeout(command: String) throws {
    let folder = try Folder()
    let result = try folder.run(command + " --timeout 0.2 -o a.apng")
    #expect(result.status == 2 && result.errors.contains("--timeout"), "\(result)")
    #expect(try folder.names == [])
  }

  @Test func oneThreadMakesEveryFrameOnOneThread() throws {
    let seen = Mutex<Set<pthread_t>>([])
    let scene = Scene(width: 300, height: 300, duration: 1) { _ in
      let _ = seen.withLock { $0.insert(pthread_self()) }
      Circle()
    }
    let folder = try Folder()
    try Renderer(threads: 1).write(scene, toFile: folder["%d.png"], options: RenderOptions(threads: 8))
    #expect(seen.withLock { $0.count } == 1)
  }

  @Test func aContainersQuotaIsReadFromEitherKindOfControlGroup() throws {
    let folder = try Folder()
    try folder.write("cpu.max", "max 100000\n".utf8)
    try folder.write("pod/cpu.max", "250000 100000\n".utf8)
    try folder.write("pod/box/cpu.max", "800000 100000\n".utf8)
    try folder.write("cpu/cpu.cfs_quota_us", "50000\n".utf8)
    try folder.write("cpu/cpu.cfs_period_us", "100000\n".utf8)
    let groups = ["0::/\n", "0::/pod/box\n", "4:memory:/a\n3:cpu,cpuacct:/docker/a\n", ""]
    #expect(groups.map { Cores.quota(groups: $0, root: folder.path) } == [nil, 3, 1, nil])
  }

  @Test(
    .needsSVG, .needsText,
    arguments: [
      (Limit.characters, "<svg width='9' height='9'><text>some text</text></svg>"),
      (.work, "<svg width='9' height='9'><style>rect{fill:red}</style><rect/></svg>"),
      (.triangles, #"{"size": [9, 9], "layers": [{"mesh": "pyramid.obj"}, {"mesh": "pyramid.obj"}]}"#),
    ])
  func eachLimitCountsItsOwn(limit: Limit, text: String) throws {
    var options = ReadOptions()
    options.limits[limit] = 7
    var rendering = RenderOptions()
    rendering.limits = options.limits
    let message = failure { try scene(text, folder: stored + "/v1", options: options).render(options: rendering) }
    #expect(message.contains("over the \(limit.rawValue) limit"))
  }
}
