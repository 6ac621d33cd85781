#if os(Linux)
  import Foundation
  import Lamina
  import Testing

  /// Tests that run `lamina preview` in a folder.
  protocol PreviewSuite {
    var folder: Folder { get }
  }

  struct PreviewOutcome: Decodable {
    let name, file, status: String
    let line: Int
    let outputs, warnings: [String]
    let error: String?

    /// Its status, and all that it says.
    var text: String { ([status, error].compactMap { $0 } + warnings).joined(separator: " | ") }
  }

  extension PreviewSuite {
    /// Runs a script beside `A.swift`, with the modules that were built with the tests. `await COMMAND` waits until
    /// the command succeeds.
    func run(_ script: String, source: String) throws -> (status: Int32, output: String, errors: String) {
      try folder.write("A.swift", ("import SwiftUI\n" + source).utf8)
      let start = """
        export LAMINA_PREVIEW_KIT=${PATH%%:*} XDG_CACHE_HOME=${PATH%%:*}/preview-cache
        await() { for _ in {1..6000}; do eval "$1" && return; sleep 0.05; done; echo "never: $1"; exit 1; }
        """
      return try folder.run(start + "\n" + script)
    }

    /// Shell code that puts a script in the place of one of Swift's programs. `$real` in it is the real one.
    func standIn(for program: String, _ script: String) -> String {
      """
      mkdir -p proxy; printf '#!/bin/bash\\nreal=%s\\n' "$(command -v \(program))" >proxy/\(program)
      cat >>proxy/\(program) <<'END'
      \(script)
      END
      chmod +x proxy/\(program); PATH=$PWD/proxy:$PATH
      """
    }

    func write(_ files: KeyValuePairs<String, String>) throws {
      for (path, text) in files {
        try Files.makeFolders(Files.folder(of: folder[path]))
        try folder.write(path, text.utf8)
      }
    }

    /// Draws all previews into `out`, and gives what `--json` tells of each, by its name.
    func outcomes(of arguments: String, source: String = "") throws -> [String: PreviewOutcome] {
      let result = try run("lamina preview \(arguments) --json -o 'out/{{name}}.png'", source: source)
      let all = try #require(
        try? JSONDecoder().decode([PreviewOutcome].self, from: Data(result.output.utf8)), "\(result)")
      return Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })
    }

    func picture(_ name: String) throws -> Image { try Image(contentsOfFile: folder[name]) }

    var black: Image.Pixel { Image.Pixel(red: 0, green: 0, blue: 0, alpha: 255) }
    var white: Image.Pixel { Image.Pixel(red: 255, green: 255, blue: 255, alpha: 255) }
  }
#endif
