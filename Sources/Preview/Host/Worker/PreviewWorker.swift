import CPreview
import Foundation
import LaminaCommand
import LaminaRuntime
import LaminaSupport
import LaminaText
import SwiftUI

/// A process that runs a project's code for one request.
@MainActor enum PreviewWorker {
  static func main() -> Never {
    lamina_end_with_parent()
    lamina_close_inherited_descriptors()
    Reporter.open()
    // The kernel confines only the calling thread and those that it starts later, so this comes before all others.
    let runner = Result(catching: prepare)
    runProgram { _ in
      let reply: Reply
      do { reply = try runner.get().run() } catch { reply = .failed("\(error)") }
      Reporter.end(with: reply)
    }
  }

  /// Looks at all that needs the caller's rights or variables, and gives those up.
  private static func prepare() throws -> Runner {
    guard let request: WorkerRequest = try Reporter.receive() else { throw LaminaError("there is no request") }
    // The fonts that the options name are inputs too.
    Reporter.reportReads()
    let options = try PreviewOptions(Arguments(Array(CommandLine.arguments.dropFirst(2)), options: PreviewOptions.all))
    let assets = request.bundles.map { AssetIndex(folders: $0.assetFolders) }
    var fontFaults: [String] = []
    for font in request.fonts {
      do { try LaminaText.Font.register(contentsOf: font) } catch { fontFaults.append("\(error)") }
    }
    for (name, value) in request.fontEnvironment { setenv(name, value, 1) }
    let fonts = LaminaText.Font.availableFiles
    if options.isSandboxed { try Sandbox(for: request, fonts: fonts).enter() }
    clearenv()
    for (name, value) in request.environment { setenv(name, value, 1) }
    return Runner(request: request, options: options, assets: assets, fontFaults: fontFaults)
  }
}
