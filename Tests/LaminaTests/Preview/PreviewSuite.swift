#if os(Linux)
  import Lamina
  import Testing

  /// Tests that run `lamina preview` in a folder.
  protocol PreviewSuite {
    var folder: Folder { get }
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

    func picture(_ name: String) throws -> Image { try Image(contentsOfFile: folder[name]) }

    var black: Image.Pixel { Image.Pixel(red: 0, green: 0, blue: 0, alpha: 255) }
    var white: Image.Pixel { Image.Pixel(red: 255, green: 255, blue: 255, alpha: 255) }
  }
#endif
