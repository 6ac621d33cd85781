/// What the supervisor asks of a worker, as a line of JSON on its standard input.
struct WorkerRequest: Codable {
  enum Goal: Codable {
    case declarations
    /// The display names of a provider's views.
    case parts(declaration: Declaration.Address)
    /// `variant` is its place among those that the options list.
    case picture(declaration: Declaration.Address, part: Int?, variant: Int, steps: [String], folder: String)
    /// It keeps running, and takes an `Order` on each further line.
    case session(declaration: Declaration.Address, part: Int?, folder: String)

    /// Where the worker may write.
    var folder: String? {
      switch self {
      case .declarations, .parts: nil
      case .picture(_, _, _, _, let folder), .session(_, _, let folder): folder
      }
    }
  }

  struct Bundle: Codable {
    let module, path: String
    let assetFolders: [String]
  }

  let goal: Goal
  let library: String
  let container: String
  /// The app's own is the first.
  let bundles: [Bundle]
  let fonts: [String]
  let accentColor: String?
  /// All that the code sees.
  let environment: [String: String]
  /// The caller's variables that fontconfig needs. A worker does not start with them, since Foundation would remember.
  let fontEnvironment: [String: String]
  /// What it may read besides the system.
  let readablePaths: [String]

  /// The first argument of a worker. The command's own follow it.
  static let workerFlag = "--worker"
}

/// What a worker tells the supervisor, as lines of JSON on its standard output. The preview's code can forge them, so
/// nothing is opened or written on their word.
enum Event: Codable {
  /// The preview's code starts, or goes on to the next frame.
  case running
  /// The code is done, and Lamina draws.
  case drawing
  case warned(String)
  case read(path: String)
  case replied(Reply)
}

enum Reply: Codable {
  case declarations([Declaration])
  case parts([String?])
  case drawn(isPartial: Bool, frameCount: Int)
  case showed(Showing)
  /// The body of a view that has not been compiled is needed after all.
  case reachedDeferredBody(file: String, line: Int)
  case failed(String)
}

/// A `#Preview` or a `PreviewProvider`. It is known by its place in the library's list.
struct Declaration: Codable {
  enum Origin: Codable, Hashable {
    case macro(file: String, line: Int)
    case provider(type: String)
  }

  /// Two may share a line, or the name of their type.
  struct Address: Codable {
    let origin: Origin
    var ordinal = 0
  }

  let origin: Origin
  var name: String?
  /// A group has a preview for each of its arguments or views.
  var isGroup = false
}
