import CCPU
import Lamina

package let laminaVersion = "2.0.0"

/// Runs a command's `body` with its arguments, and exits with its status or its error.
package func runProgram(_ body: (_ words: [String]) throws -> Int32) -> Never {
  lamina_keep_freed_memory()
  EndingSignals.cleanUpOnInterrupt()
  Inputs.protect()
  Control.spell { control in
    switch control {
    case .limit(let limit): "--limit \(limit.rawValue)=N"
    case .settings: "--set"
    case .setting(let key): "--set \(key)"
    case .values: "--data"
    case .outsideFiles: "--allow-outside-files"
    case .deadline: "the --timeout"
    case .fonts: "--font PATH"
    }
  }
  do {
    // Starting a thread with a deep stack, and waking it, would be a tenth of the time that an icon takes.
    let status = try ThreadPool.using(ownStack: lamina_deepen_main_stack()) {
      try body(Array(CommandLine.arguments.dropFirst()))
    }
    // Flushing here makes a full disk or a closed pipe an error.
    guard fflush(nil) == 0 else { throw LaminaError.system("cannot write standard output") }
    exit(status)
  } catch {
    Progress.clear()
    printError("lamina: \(error)")
    exit(2)
  }
}
