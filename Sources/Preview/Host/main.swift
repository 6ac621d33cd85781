import LaminaCommand
import LaminaRuntime
import LaminaSupport
import LaminaTime

// `lamina preview` hands over to this program. As the supervisor it compiles the sources, and starts itself again as a
// worker for each run of their code, so that it outlives whatever they do.
if CommandLine.arguments.dropFirst().first == WorkerRequest.workerFlag { PreviewWorker.main() }
if CommandLine.arguments.dropFirst().first == Manifest.confiningFlag {
  Manifest.confineAndRun(Array(CommandLine.arguments.dropFirst(2)))
}

runProgram { words in
  let isLive = words.first == PreviewOptions.liveFlag
  let isMCP = words.first == PreviewOptions.mcpFlag
  let arguments = try Arguments(
    Array(words.dropFirst(isLive || isMCP ? 1 : 0)), options: isLive ? PreviewOptions.live : PreviewOptions.all)
  let options = try PreviewOptions(arguments)
  if !options.drawing.showsProgress { Progress.silence() }
  _ = try naming("--time-zone") { try Locality(options.variants.all[0]) }
  if options.isSandboxed, let shortfall = Sandbox.shortfall {
    try options.drawing.attempt { $0.reading.onWarning(shortfall) }
  }
  if isLive { try LiveSite.serve(arguments) }
  guard !isMCP else {
    MCPServer(arguments).run()
    return 0
  }
  func run(noting note: @escaping (String) -> Void) throws -> Bool {
    arguments.text("--steps").map(note)
    return try Supervisor(options: options, words: words, steps: options.readSteps()).run(noting: note)
  }
  guard options.watches, let output = options.drawing.output ?? options.tree else { return try run { _ in } ? 0 : 2 }
  FileWatcher.redraw(output, isQuiet: arguments.has("--quiet")) { try run(noting: $0.add) }
}
