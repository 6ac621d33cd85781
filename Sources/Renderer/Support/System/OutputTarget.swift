/// What a name leads to once its links are followed. A link itself is never replaced.
package enum OutputTarget {
  /// A descriptor of this process: "-", or a link such as `/dev/stdout`.
  case descriptor(Int32)
  /// A pipe, a device or another process's descriptor, which is written in place.
  case stream(String)
  /// A regular file and its status, or the place for a new one.
  case file(String, old: stat?)

  package init(_ name: String) throws {
    guard !name.isEmpty else { throw LaminaError("the name of the output file is empty") }
    guard name != "-" else {
      self = .descriptor(STDOUT_FILENO)
      return
    }
    // The system refuses a loop of links, and a stranger's link in a shared folder. So does this.
    let status = Files.status(of: name)
    guard status != nil || errno == ENOENT || errno == ENOTDIR else { throw LaminaError.system("cannot write \(name)") }

    var path = name
    for _ in 0..<Self.mostLinks {
      // The links in these folders stand for open files, whose names may be stale or no names at all.
      let folder = Files.canonical(Files.folder(of: path)) ?? ""
      if let number = Int32(Files.name(of: path)), Self.ownDescriptorFolders.contains(folder) {
        self = .descriptor(number)
        return
      }
      if folder.hasPrefix("/proc/"), folder.hasSuffix("/fd") {
        self = .stream(path)
        return
      }
      guard let next = Files.target(ofLink: path) else { break }
      path = Files.join(Files.folder(of: path), next)
    }
    let isRegular = status.map { $0.st_mode & S_IFMT == S_IFREG } ?? true
    self = isRegular ? .file(path, old: status) : .stream(path)
  }

  package static func isStandardOutput(_ name: String) -> Bool {
    if case .descriptor(STDOUT_FILENO) = try? OutputTarget(name) { true } else { false }
  }

  private static let mostLinks = 64

  private static var ownDescriptorFolders: [String] {
    ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].compactMap(Files.canonical)
  }
}
