extension Files {
  /// Removes a file, or a folder with all that is in it, as far as that is allowed. No link is followed.
  ///
  /// Another program may have filled the folder, so nothing here depends on its depth, on its modes, or on its names
  /// being text: the folders within are moved up, one level in each round.
  package static func remove(_ path: String) {
    guard unlink(path) != 0, let top = OpenFolder(Array(path.utf8CString), in: AT_FDCWD) else { return }
    var madeProgress = true
    while rmdir(path) != 0, madeProgress {
      madeProgress = false
      for name in top.names {
        if let folder = OpenFolder(name, in: top.descriptor), folder.empty(into: top) { madeProgress = true }
        if top.remove(name) { madeProgress = true }
      }
    }
  }
}

private final class OpenFolder {
  typealias Name = [CChar]

  let descriptor: Int32

  /// Nil for anything but a folder.
  init?(_ name: Name, in parent: Int32) {
    guard Self.unlock(name, in: parent) else { return nil }
    descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  var names: [Name] {
    guard let stream = fdopendir(openat(descriptor, ".", O_RDONLY | O_CLOEXEC)) else { return [] }
    defer { closedir(stream) }
    var names: [Name] = []
    while let entry = readdir(stream) {
      let start = (UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0))
        .assumingMemoryBound(to: CChar.self)
      guard strcmp(start, ".") != 0, strcmp(start, "..") != 0 else { continue }
      names.append(Array(UnsafeBufferPointer(start: start, count: strlen(start) + 1)))
    }
    return names
  }

  /// Removes a file or an empty folder.
  func remove(_ name: Name) -> Bool {
    unlinkat(descriptor, name, 0) == 0 || unlinkat(descriptor, name, AT_REMOVEDIR) == 0
  }

  /// Removes its files and moves its folders away. Tells whether anything changed.
  func empty(into other: OpenFolder) -> Bool {
    names.count { name in
      remove(name)
        || (Self.unlock(name, in: descriptor)
          && renameat(descriptor, name, other.descriptor, TemporaryFile.randomName) == 0)
    } > 0
  }

  /// Lets a folder be listed, changed and moved. False for anything else.
  private static func unlock(_ name: Name, in parent: Int32) -> Bool {
    var status = stat()
    guard fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0, status.st_mode & S_IFMT == S_IFDIR else {
      return false
    }
    return status.st_mode & S_IRWXU == S_IRWXU || fchmodat(parent, name, S_IRWXU, 0) == 0
  }
}
