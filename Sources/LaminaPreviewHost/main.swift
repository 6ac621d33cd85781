import LaminaCommand
import LaminaSupport

// `lamina preview` hands over to this program. It compiles the sources, and starts itself again to run them, so that it
// outlives whatever they do.
runProgram { words in
  let arguments = try Arguments(words, options: PreviewOptions.all)
  let options = try PreviewOptions(arguments)
  if let library = environmentVariable(Supervisor.libraryVariable) {
    return try MainActor.assumeIsolated { try Runner(options, library: library).run() }
  }
  let supervisor = Supervisor(options: options, words: words)
  guard options.watches, let output = options.drawing.output else { return try supervisor.draw(noting: { _ in }) }
  Watcher.redraw(output, isQuiet: arguments.has("--quiet")) { try supervisor.draw(noting: $0.add) == 0 }
}
