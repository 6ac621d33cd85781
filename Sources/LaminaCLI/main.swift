import Lamina

Signals.cleanUpOnInterrupt()
do {
  let status = try Command.run(Array(CommandLine.arguments.dropFirst()))
  // Flushing here makes a full disk or a closed pipe an error.
  guard fflush(nil) == 0 else { throw LaminaError.system("cannot write standard output") }
  exit(status)
} catch {
  Progress.clear()
  printError("lamina: \(error)")
  exit(2)
}
