import Foundation
import Lamina
import Testing

@testable import LaminaCodecs
@testable import LaminaImport
@testable import LaminaText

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

func base64(_ bytes: [UInt8]) -> String { Data(bytes).base64EncodedString() }

extension Trait where Self == ConditionTrait {
  /// Skips a test where something is absent, unless `scripts/test` has promised it all. It tries the thing itself and
  /// asks no package manager, so it holds on any system.
  static func needs(_ what: String, _ isThere: @escaping @Sendable () throws -> Bool) -> Self {
    .enabled("needs \(what)") { environmentVariable("LAMINA_SKIP_NOTHING") == "1" || (try? isThere()) == true }
  }

  static func needs(command: String) -> Self { needs(command) { try Folder().run(command).status == 0 } }

  static func needs(_ libraries: any SystemLibrary.Type...) -> Self {
    let sources = libraries.map { $0.source }
    return needs(sources.map { "lib" + $0.name }.joined(separator: ", ")) {
      try !sources.map(DynamicLibrary.init).isEmpty
    }
  }

  /// Fonts that draw the text with no warning.
  static func needsFont(_ family: String = "DejaVu Sans", for text: String) -> Self {
    needs("the font \(family), and one for \(text)") {
      let log = WarningLog()
      _ = try Scene(width: 9, height: 9) { Text(text).font(.custom(family, size: 9)) }.render(options: log.rendering)
      return log.all.isEmpty
    }
  }

  static var needsText: Self { needsFont(for: "a\u{5D0}") }
  static var needsLineBreaks: Self { needs(ICU.self) }
  static var needsWebFonts: Self { needs(FreeType.self) }
  static var needsWebP: Self { needs(WebPDecoder.self) }
  static var needsSVG: Self { needs(Expat.self) }
  static var needsJPEG: Self { needs(TurboJPEG.self) }
  static var needsProfiles: Self { needs(TurboJPEG.self, LittleCMS.self) }
  static var needsFFmpeg: Self { needs(command: "ffmpeg -version") }
}
