#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewEndingTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    /// A tool that never ends. As Swift's do, it has temporary files, and a child in another process group.
    private let endless = """
      [ "$1" = --version ] && exec $real "$@"
      [[ $* == *-module-cache-path* ]] && mkdir -p cache/lamina/modules/a && touch cache/lamina/modules/a/B.pcm.{tmp,lock}
      touch $TMPDIR/litter; set -m; (trap '' TERM; exec sleep 600) & echo $$ $! >ids; wait
      """
    /// Prints what is left of it.
    private let remains = """
      for id in $(cat ids); do grep -s '^State:.[^Z]' /proc/$id/status; done
      find tmp cache/lamina/{previews,modules/a} -mindepth 1 2>/dev/null; ls -A | grep png
      """

    @Test(arguments: ["swiftc", "swift"], [("INT", 130), ("TERM", 143), ("", 2)])
    func aBuildEndsWithAllItsChildren(tool: String, ending: (signal: String, status: Int)) throws {
      let installed = """
        mkdir -p bin share/lamina/Sources/Apple; cp "$(command -v lamina)" bin; PATH=$PWD/bin:$PATH
        unset LAMINA_PREVIEW_KIT
        """
      let script = """
        mkdir tmp; export TMPDIR=$PWD/tmp XDG_CACHE_HOME=$PWD/cache
        \(tool == "swift" ? installed : "")
        \(standIn(for: tool, endless))
        set -m; lamina preview A.swift \(ending.signal.isEmpty ? "--timeout 3" : "") -o a.png &
        \(ending.signal.isEmpty ? "" : "set +m; await '[ -s ids ]'; kill -\(ending.signal) $!")
        wait $!; echo $?
        \(remains)
        """
      let result = try run(script, source: "#Preview { Color.red }")
      #expect(result.output == "\(ending.status)\n", "\(result)")
    }

    @Test(arguments: ["INT", "TERM"]) func runningCodeEndsAndItsContainerGoes(signal: String) throws {
      let script = """
        mkdir tmp; set -m; TMPDIR=$PWD/tmp lamina preview A.swift -o a.png 2>ids & set +m
        await '[ -s ids ]'; kill -\(signal) $!; wait $!
        \(remains)
        """
      let result = try run(
        script, source: "#Preview { Color.red.onAppear { print(getpid()); while true { pause() } } }")
      #expect(result.output == "", "\(result)")
    }

    @Test func codeThatLoopsOrBlocksForEverIsEnded() throws {
      let source = """
        #Preview("loops") { Color.red.onAppear { while true {} } }
        #Preview("blocks") { Color.red.onAppear { pause() } }
        #Preview("deadlocks") { Color.red.onAppear { DispatchSemaphore(value: 0).wait() } }
        #Preview("ends") { Color.red }
        """
      let result = try run("lamina preview A.swift -o '{{name}}.png'", source: source)
      #expect(result.errors.contains(#""loops": the preview's code ran for 20 s"#), "\(result)")
      #expect(result.errors.contains(#""blocks": the preview's code was blocked for 20 s"#), "\(result)")
      #expect(result.errors.contains(#""deadlocks": at 0 s the program is deadlocked"#), "\(result)")
      #expect(try result.status == 2 && folder.names == ["A.swift", "ends.png"])
    }

    @Test(.needs(command: "unshare -rn true")) func noLoopbackIsNeeded() throws {
      let script =
        "for _ in {1..30}; do timeout 600 unshare -rn lamina preview A.swift --size 9x9 -o a.png || exit; done"
      #expect(try run(script, source: "#Preview { Color.black }").status == 0 && picture("a.png")[0, 0] == black)
    }
  }
#endif
