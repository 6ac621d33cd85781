import LaminaLowering

/// Draws scenes. It owns its threads and a few caches of bounded size (shaped text, colour glyphs and working memory),
/// and gives them up when it ends. Any number of threads may use one at once.
public final class Renderer: Sendable {
  /// The one that `Scene`'s own methods use.
  public static let shared = Renderer(pool: .shared, mostThreads: nil)

  let caches: RenderCaches
  let workspaces = WorkspacePool()
  private let pool: ThreadPool
  private let mostThreads: Int?

  /// A renderer whose calls use at most so many threads each. Nil gives one for each core that the process may use,
  /// within a container's CPU quota.
  public convenience init(threads: Int? = nil) { self.init(pool: ThreadPool(), mostThreads: threads) }

  package convenience init(keepingCharacters characters: Int) {
    self.init(pool: .shared, mostThreads: nil, text: TextCache(characters: characters))
  }

  private init(pool: ThreadPool, mostThreads: Int?, text: TextCache = TextCache()) {
    caches = RenderCaches(text: text)
    self.pool = pool
    self.mostThreads = mostThreads
  }

  /// How many threads a call uses unless its options say otherwise.
  public var threads: Int { Job(threads: mostThreads).threads }

  /// Draws a scene at `scale` pixels a point.
  public func render(_ scene: Scene, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions())
    throws -> Image
  {
    try run(options) {
      try Stage(scene, scale: scale, options: options, renderer: self, limit: .pixels).frame(at: time).image()
    }
  }

  /// Draws a scene into the memory of `image` if that has the right size, which spares a loop of renders the cost of
  /// fresh pages. Copies of the image are not changed. If it throws, the image may be partly drawn.
  public func render(
    _ scene: Scene, into image: inout Image, scale: Double = 1, time: Double = 0,
    options: RenderOptions = RenderOptions()
  ) throws {
    try run(options) {
      let frame = try Stage(scene, scale: scale, options: options, renderer: self, limit: .pixels).frame(at: time)
      image = try frame.image(reusing: image.reusableBuffer(width: frame.width, height: frame.height))
    }
  }

  /// Gives back the memory that is kept between calls.
  public func emptyCaches() {
    caches.removeAll()
    workspaces.removeAll()
  }

  func run<Value>(_ options: RenderOptions, _ body: () throws -> Value) throws -> Value {
    let threads = [options.threads, mostThreads].compactMap { $0 }.min()
    let job = Job(pool: pool, threads: threads, deadline: options.deadline, cancellation: options.cancellation)
    return try job.run(nesting: options.limits.nesting, body)
  }
}
