import LaminaPaint
import LaminaSupport

/// How scenes, SVG files and what they refer to are read.
public struct ReadOptions: Sendable {
  /// Bounds on what a file may ask for.
  public var limits = Limits()
  /// Changes to a scene, as `LAYER.PROPERTY` and a value, like the command's `--set`.
  public var settings: [String: String] = [:]
  /// What a scene's `{{column}}`, `when` and `each` stand for, like a row of the command's `--data`. A list has commas
  /// between its items. With nil, braces are plain text.
  public var values: [String: String]?
  /// Whether a document may read any file. If not, an SVG or a model reads only below its own folder; a scene also below
  /// the working folder, and installed fonts; and a path that holds one of `values` stays below the folder that its fixed
  /// part names. None ever reaches the network.
  public var allowsOutsideFiles = false
  /// What `currentColor` is in an SVG that sets no `color` of its own.
  public var currentColor = Color.black
  /// Is told once of each kind of thing that is not drawn. By default it prints to standard error.
  public var onWarning: @Sendable (String) -> Void = Warnings.print
  /// How many threads may decode images. Nil uses every core that the process may.
  public var threads: Int?
  /// When reading gives up, with an error of kind `timedOut`.
  public var deadline: ContinuousClock.Instant?
  /// Stops the reading from another thread, with an error of kind `cancelled`.
  public var cancellation: Cancellation?
  /// Is told of each file and folder before it is read.
  package var onRead: @Sendable (String) -> Void = { _ in }
  /// In place of `values`; its columns have been checked.
  package var row: Row?
  package var folderOfData: String?
  package var shelf: AssetShelf?
  /// False to learn only which files a scene reads. Its pictures are then blank.
  package var decodesPictures = true

  /// The default options.
  public init() {}

  /// Runs `body` as the job that the options describe.
  func reading<Value>(_ body: (Assets) throws -> Value) throws -> Value {
    try Job(threads: threads, deadline: deadline, cancellation: cancellation).run(nesting: limits.nesting) {
      try body(Assets(options: self))
    }
  }
}
