import LaminaSupport

/// The home of one run of a preview's code. It goes when this value does.
struct AppContainer {
  private let folder: TemporaryFolder
  var path: String { folder.path }

  /// Where Foundation looks for documents, caches, application support, defaults and temporary files.
  private static let folders = ["Documents", ".cache", ".local/share", ".config", "tmp"]

  init() throws {
    folder = try TemporaryFolder()
    for name in Self.folders { try folder.makeFolder(name) }
  }

  var environment: [String: String] {
    [
      // Foundation asks the list of users for the home, unless the second of these is set.
      "HOME": path, "CFFIXED_USER_HOME": path, "TMPDIR": path + "/tmp",
      // The order of a set or a dictionary must be the same on every machine and every run.
      "SWIFT_DETERMINISTIC_HASHING": "1", "SWIFT_BACKTRACE": "enable=no",
      // By this, code knows that it runs in a preview.
      "XCODE_RUNNING_FOR_PREVIEWS": "1",
    ]
  }
}
