package enum Files {
  /// The bytes of a file, or of standard input for "-".
  package static func read(_ path: String, limits: Limits) throws -> [UInt8] {
    try InputFile(path).readAll(limits: limits)
  }

  /// The bytes of a file that another file names.
  package static func readReferenced(_ path: String, limits: Limits) throws -> [UInt8] {
    try InputFile(regular: path).readAll(limits: limits)
  }

  /// The `S_IF…` type of what is at `path`, following links.
  package static func kind(of path: String) -> mode_t? { status(of: path).map { $0.st_mode & S_IFMT } }

  package static func isFolder(_ path: String) -> Bool { kind(of: path) == S_IFDIR }

  package static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  /// Changes whenever the file does.
  package static func version(of path: String) -> [Int] {
    status(of: path).map { [Int($0.st_size), Int(truncatingIfNeeded: $0.st_ino), $0.modificationTime] } ?? []
  }

  /// Empty if there is no such file.
  package static func versionText(of path: String) -> String {
    version(of: path).map { String($0) }.joined(separator: "-")
  }

  /// The names in a folder, sorted.
  package static func names(in folder: String, includingHidden: Bool = false) throws -> [String] {
    guard let stream = opendir(folder) else { throw LaminaError.system("cannot list \(folder)") }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry = readdir(stream) {
      let name = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      names.append(String(cString: name.assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { includingHidden ? $0 != "." && $0 != ".." : !$0.hasPrefix(".") }.sorted()
  }

  /// The files in and below a folder, as paths from it. A folder that cannot be listed stands among them. Links that lead
  /// back to a folder on the way down are not followed.
  package static func paths(below folder: String, above: [String] = [], skipping skips: (_ folder: String) -> Bool)
    throws
    -> [String]
  {
    guard case let real = canonical(folder) ?? folder, !above.contains(real) else { return [] }
    return try names(in: folder, includingHidden: true).flatMap { name -> [String] in
      let path = join(folder, name)
      guard isFolder(path) else { return [name] }
      guard !skips(path) else { return [] }
      return (try? paths(below: path, above: above + [real], skipping: skips))?.map { name + "/" + $0 } ?? [name]
    }
  }

  /// The files and folders in a folder and below, in order, but for hidden ones and those that `skips`.
  package static func contents(of folder: String, skipping skips: (String) -> Bool = { _ in false }) throws -> [String]
  {
    try names(in: folder).map { join(folder, $0) }.filter { !skips($0) }.flatMap { path in
      // A link to a folder may lead in a circle.
      try [path]
        + (isFolder(path) && target(ofLink: path) == nil ? contents(of: path, skipping: skips) : [])
    }
  }

  package static func makeFolders(_ path: String) throws {
    guard !isFolder(path) else { return }
    if folder(of: path) != path, kind(of: folder(of: path)) == nil { try makeFolders(folder(of: path)) }
    guard mkdir(path, 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
      throw LaminaError.system("cannot make the folder \(path)")
    }
  }

  /// The absolute path with links resolved, if the file exists.
  package static func canonical(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// What a symbolic link says; nil if `path` is none.
  package static func target(ofLink path: String) -> String? {
    var bytes = [UInt8](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(path, &bytes, bytes.count)
    return count < 0 ? nil : String(decoding: bytes[..<count], as: UTF8.self)
  }

  package static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(decoding: path.utf8[..<slash], as: UTF8.self)
  }

  package static func name(of path: String) -> String { path.split(separator: "/").last.map(String.init) ?? path }

  /// What follows the name's last dot, in lower case.
  package static func suffix(of path: String) -> String {
    let name = name(of: path)
    return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  /// `path` as seen from `folder`.
  package static func join(_ folder: String, _ path: String) -> String {
    path.hasPrefix("/") || (folder == "." && path != "-") ? path : folder + (folder.hasSuffix("/") ? "" : "/") + path
  }
}
