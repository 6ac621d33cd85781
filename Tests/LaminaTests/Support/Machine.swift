import Foundation
import Lamina
import Testing

private let tests = Files.folder(of: Files.folder(of: #filePath))
let stored = tests + "/Stored"
let assets = tests + "/../../Assets"

/// A temporary folder that goes when the test does.
final class Folder: Sendable {
  let path = FileManager.default.temporaryDirectory.path + "/lamina-test-" + UUID().uuidString

  init() throws { try Files.makeFolders(path) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { path + "/" + name }

  /// Hidden files too.
  var names: [String] { get throws { try FileManager.default.contentsOfDirectory(atPath: path).sorted() } }

  @discardableResult func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> String {
    try OutputFile.write(Array(bytes), to: self[name])
    return self[name]
  }

  func read(_ name: String) throws -> [UInt8] { try bytes(of: self[name]) }

  /// Runs a shell script in the folder, with the `lamina` that was built beside the tests.
  @discardableResult func run(_ script: String) throws -> (status: Int32, output: String, errors: String) {
    let (shell, logs) = (Process(), try Folder())
    let products = Files.folder(of: Files.canonical(CommandLine.arguments[0]) ?? "")
    shell.executableURL = URL(fileURLWithPath: "/bin/bash")
    shell.arguments = [
      "-c", "cd '\(path)'; PATH='\(products)':$PATH; exec >'\(logs["out"])' 2>'\(logs["err"])'; \(script)",
    ]
    shell.standardInput = FileHandle.nullDevice
    try shell.run()
    shell.waitUntilExit()
    return try (
      shell.terminationStatus, String(decoding: logs.read("out"), as: UTF8.self),
      String(decoding: logs.read("err"), as: UTF8.self)
    )
  }
}

func bytes(of path: String) throws -> [UInt8] { try Files.read(path, limits: Limits()) }

extension Trait where Self == ConditionTrait {
  /// Skips a test where a Debian package is absent, unless `scripts/test` has promised them all.
  static func needs(_ packages: String...) -> Self {
    .enabled("needs \(packages.joined(separator: ", "))") {
      try environmentVariable("LAMINA_SKIP_NOTHING") == "1"
        || Folder().run("dpkg-query -W -f '${db:Status-Abbrev}' \(packages.joined(separator: " "))").output
          == String(repeating: "ii ", count: packages.count)
    }
  }

  static var needsText: Self { needs("libharfbuzz0b", "libfontconfig1", "libfribidi0", "fonts-dejavu-core") }
  static var needsSVG: Self { needs("libexpat1") }
}
