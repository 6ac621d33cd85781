import LaminaSupport
import LaminaText

/// Finds the files that a scene names, and keeps it from those that it may not read.
struct SceneFiles {
  /// A file's name, and who chose which part of it.
  private struct Name {
    let text: String
    /// Whether it comes from a setting, and so from the user.
    let isTyped: Bool
    /// If it holds a row's value: the folders before that, and all that follows them.
    let parts: (fixed: String, rest: String)?
    let isFont: Bool
  }

  let folder: String
  let options: ReadOptions

  /// If the file is not beside the scene, a typed name is also looked for in the working folder, and any beside the data.
  func path(of json: JSON, isFont: Bool = false) throws -> String {
    let text = try json.string()
    guard !text.isEmpty, text.utf8.count < PATH_MAX, !text.contains("\0") else { throw json.mismatch("a file name") }
    let name = Name(
      text: text, isTyped: json.offset < 0, parts: json.rowValueStart.map { Self.parts(of: text, at: Int($0)) },
      isFont: isFont)
    let bases = [folder, name.isTyped ? "." : nil, options.folderOfData].compactMap { $0 }
    let base = bases.first { find(name, from: $0) == .inside } ?? folder
    guard find(name, from: base) != .outside else { throw json.failure(refusal(of: name)) }
    let path = Files.join(base, text)
    // The faces of a sky are found by listing its folder.
    for entry in Files.isFolder(path) ? (try? Files.names(in: path)) ?? [] : [] {
      let face = Name(
        text: Files.join(text, entry), isTyped: name.isTyped, parts: name.parts.map { ($0, Files.join($1, entry)) },
        isFont: false)
      guard find(face, from: base) != .outside else { throw json.failure(refusal(of: face)) }
    }
    return path
  }

  private static func parts(of text: String, at rowValueStart: Int) -> (fixed: String, rest: String) {
    let bytes = Array(text.utf8)
    let end = bytes.prefix(rowValueStart).lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0
    return (String(decoding: bytes[..<end], as: UTF8.self), String(decoding: bytes[end...], as: UTF8.self))
  }

  private func find(_ name: Name, from base: String) -> Fence.Finding {
    let unguarded: Fence.Finding = Files.kind(of: Files.join(base, name.text)) == nil ? .missing : .inside
    guard !options.allowsOutsideFiles else { return unguarded }
    guard let (fixed, rest) = name.parts else {
      let finding = name.isTyped ? unguarded : Fence(around: [folder, "."]).find(name.text, from: base)
      return finding == .outside && isInstalledFont(name, from: base) ? unguarded : finding
    }
    let homes = [folder, options.folderOfData].compactMap { $0 }
    guard !fixed.isEmpty else { return Fence(around: homes).find(rest, from: base) }
    let isPermitted =
      name.isTyped || Fence(around: homes + ["."]).find(fixed + ".", from: base) != .outside
      || isInstalledFont(name, from: base)
    guard isPermitted else { return .outside }
    let home = Files.join(base, fixed)
    return Files.isFolder(home) ? Fence(around: [home]).find("./" + rest, from: home) : .missing
  }

  /// Packages install fonts as links too, so it is the file's folder that counts.
  private func isInstalledFont(_ name: Name, from base: String) -> Bool {
    guard name.isFont, let folder = Files.canonical(Files.folder(of: Files.join(base, name.text))) else { return false }
    return Font.installedFolders.contains(folder)
  }

  private func refusal(of name: Name) -> LaminaError {
    let rule =
      switch name.parts?.fixed {
      case nil: "a scene reads only below its own folder and the working folder"
      case "": "a row's value must stay below the folder of the scene or of the data"
      case let fixed?:
        "a row's value must stay below \(fixed), which must lie below the scene's, the data's or the working folder"
      }
    return LaminaError(
      "\(name.text.quoted) leads outside: \(rule) (\(Control.outsideFiles) permits that)", kind: .fileAccess)
  }
}
