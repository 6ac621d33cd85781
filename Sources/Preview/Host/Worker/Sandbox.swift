import CPreview
import LaminaCommand
import LaminaSupport

/// What the kernel leaves a preview's code: Landlock judges its files, and seccomp all else.
struct Sandbox {
  private let container: String
  private let readable, writable: [String]
  /// If there are none, it starts no program.
  private var runnable: [String] = []

  private static let systemFolders = [
    "/usr/lib", "/usr/lib64", "/usr/share", "/usr/local/lib", "/usr/local/lib64", "/usr/local/share", "/lib", "/lib64",
    "/nix/store", "/sys/devices/system/cpu", "/sys/fs/cgroup",
  ]
  /// `/etc` and `/proc` also hold secrets, so only what the C library and Swift look at is named.
  private static let systemFiles = [
    "/etc/ld.so.cache", "/etc/localtime", "/etc/nsswitch.conf", "/etc/passwd", "/etc/group", "/etc/os-release",
    "/proc/self/maps", "/proc/self/cgroup", "/proc/cpuinfo", "/proc/meminfo", "/dev/zero", "/dev/random",
    "/dev/urandom",
  ]

  /// What this kernel cannot enforce, as a warning.
  static var shortfall: String? {
    let gaps = [
      lamina_landlock_version() == 0 ? "no Landlock, so a preview's code can read and write your files" : nil,
      lamina_has_seccomp() ? nil : "no seccomp, so a preview's code can reach the network and other programs",
    ].compactMap { $0 }
    return gaps.isEmpty ? nil : "this kernel has \(gaps.joined(separator: ", and ")); --no-sandbox accepts that"
  }

  init(for request: WorkerRequest, fonts: Set<String>) {
    container = request.container
    writable = [container, "/dev/null", request.goal.folder].compactMap { $0 }
    // A rule costs time, and most fonts need none.
    let ownFonts = fonts.filter { !$0.hasPrefix("/usr/share/") || Files.target(ofLink: $0) != nil }
    readable = Self.systemFolders + Self.systemFiles + Self.tools + ownFonts + [request.library] + request.readablePaths
  }

  /// For SwiftPM, which compiles a package's manifest and runs it.
  init(describing package: String, toolchain: String, home: String) {
    container = home
    writable = [home, "/dev/null"]
    // Each of its programs reads its own part of `/proc`. Landlock keeps the secrets of other processes from them.
    readable = Self.systemFolders + Self.systemFiles + ["/proc", "/usr/include", package]
    runnable = [toolchain, home, "/bin", "/usr/bin", "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store"]
  }

  /// The kit, Swift's libraries, and where the user has put other libraries and the symbols' icons.
  private static var tools: [String] {
    let programs = [Toolchain.ownProgram, lamina_swift_library().map { String(cString: $0) }].compactMap { $0 }
    let libraries = (environmentVariable("LD_LIBRARY_PATH") ?? "").split(separator: ":").filter { $0.hasPrefix("/") }
    return programs.map(Files.folder) + libraries.map(String.init)
      + [environmentVariable("LAMINA_ICONS")].compactMap { $0 }
  }

  /// Confines this process, as far as the kernel can.
  func enter() throws {
    guard TaskStatus.threads(of: getpid()).count <= 1 else {
      throw LaminaError("cannot confine the preview's code: a thread has started before it", kind: .system)
    }
    if lamina_landlock_version() > 0 { try limitFiles() }
    if lamina_has_seccomp() { try Self.check(lamina_limit_system_calls(!runnable.isEmpty)) }
    lamina_excuse_attributes_in(container)
  }

  private func limitFiles() throws {
    let rules = lamina_landlock_begin()
    try Self.check(rules >= 0)
    defer { close(rules) }
    // What is not there, or not the user's to read, needs no rule.
    for path in readable { _ = lamina_landlock_allow(rules, path, false, false) }
    for path in runnable { _ = lamina_landlock_allow(rules, path, false, true) }
    for path in writable { try Self.check(lamina_landlock_allow(rules, path, true, false)) }
    try Self.check(lamina_landlock_enforce(rules))
  }

  private static func check(_ succeeded: Bool) throws {
    guard succeeded else { throw LaminaError.system("cannot confine the preview's code", kind: .system) }
  }
}
