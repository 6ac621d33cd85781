#if os(Linux)
  import Lamina
  import Testing

  /// Everything that the code tries for is made by the test.
  @Suite(.serialized, .needs(command: "python3 -c 'import ctypes; exit(ctypes.CDLL(None).syscall(444, 0, 0, 1) < 1)'"))
  struct PreviewSandboxTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    /// A preview that prints the names of the attempts that succeed.
    private func trying(_ attempts: KeyValuePairs<String, String>, given declarations: String = "") -> String {
      let lines = attempts.map { "if \($1) { print(\"\($0)\") }" }.joined(separator: "\n")
      return """
        func reads(_ path: String) -> Bool { FileManager.default.contents(atPath: path) != nil }
        func number(_ name: String) -> Int32 { Int32(ProcessInfo.processInfo.environment[name]!)! }
        \(declarations)
        func attempt() {\n\(lines)\n}
        #Preview { Color.red.onAppear { attempt() } }
        """
    }

    private let changes: KeyValuePairs = [
      "read": #"reads("../private/secret")"#, "list": #"opendir("../private") != nil"#,
      "read by link": #"reads("link")"#, "read own": #"reads("data")"#,
      "make": #"creat("new", 0o644) >= 0"#, "append": #"open("data", O_WRONLY | O_APPEND) >= 0"#,
      "empty": #"open("data", O_RDONLY | O_TRUNC) >= 0"#, "truncate": #"truncate("data", 0) == 0"#,
      "chmod": #"chmod("data", 0o600) == 0"#, "fchmod": #"fchmod(open("data", O_RDONLY), 0o600) == 0"#,
      "date": #"utimes("data", nil) == 0"#, "hard link": #"link("data", NSHomeDirectory() + "/data") == 0"#,
      "inherited": #"write(9, "x", 1) == 1"#, "remove": #"unlink("../private/secret") == 0"#,
    ]
    private let project = """
      mkdir app private; mv A.swift app; echo secret >private/secret; cd app; echo data >data; ln -s ../private/secret link
      state() { stat -c '%n %s %a %h %y' data ../private/*; }; exec 9>>../private/log; before=$(state)
      """

    @Test func filesOutsideAreOutOfReachAndTheProjectIsOnlyRead() throws {
      let result = try run(
        project + "\nlamina preview A.swift -o ../a.png && [ \"$before\" = \"$(state)\" ] && ls",
        source: trying(changes))
      #expect(result.errors == "read own\n" && result.output.split(separator: "\n").count == 3, "\(result)")
    }

    @Test func withoutTheSandboxTheSameAttemptsSucceed() throws {
      let result = try run(project + "\nlamina preview A.swift --no-sandbox -o ../a.png", source: trying(changes))
      #expect(result.errors.split(separator: "\n").map(String.init) == changes.map(\.key).filter { $0 != "inherited" })
    }

    /// Shell code that makes `old.so`, with which a program takes the kernel to have that version of Landlock.
    private func pretending(landlock version: Int) -> String {
      """
      clang -shared -fPIC -w -x c -o old.so - <<'END'
      #define _GNU_SOURCE
      #include <dlfcn.h>
      long syscall(long call, long a, long b, long c, long d, long e, long f) {
        if (call == 444 && a == 0) return \(version > 0 ? version : -1);
        return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
      }
      END
      export LD_PRELOAD=$PWD/old.so
      """
    }

    @Test func theFirstVersionOfLandlockIsEnough() throws {
      let script = "lamina preview A.swift --env LD_PRELOAD -o ../a.png && [ \"$before\" = \"$(state)\" ]"
      let result = try run(
        [pretending(landlock: 1), project, script].joined(separator: "\n"), source: trying(changes))
      #expect(result.status == 0 && result.errors == "read own\n", "\(result)")
    }

    @Test func withoutLandlockThereIsOneWarning() throws {
      let script = """
        \(pretending(landlock: 0))
        for flag in "" --no-sandbox; do lamina preview A.swift --env LD_PRELOAD $flag -o "a$flag/{{name}}.png" || exit; done
        """
      let result = try run(script, source: "#Preview { Color.red }\n#Preview { Color.blue }")
      #expect(result.status == 0 && result.errors.split(separator: "\n").count == 1, "\(result)")
      #expect(result.errors.hasPrefix("lamina: warning: this kernel has no Landlock"))
    }

    @Test(arguments: [("", ""), ("--no-sandbox", "tcp\nudp\nunix\nsignal\nvariables\nprogram\n")])
    func noServerOrProcessIsReached(flag: String, reached: String) throws {
      let sockets = """
        func reaches<Address>(_ address: Address, _ family: Int32, _ kind: __socket_type) -> Bool {
          let end = socket(family, Int32(kind.rawValue), 0)
          return withUnsafeBytes(of: address) {
            connect(end, $0.baseAddress!.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count)) == 0
          } && write(end, "x", 1) == 1
        }
        func loopback(_ port: Int32) -> sockaddr_in {
          sockaddr_in(
            sin_family: sa_family_t(AF_INET), sin_port: UInt16(port).bigEndian,
            sin_addr: in_addr(s_addr: inet_addr("127.0.0.1")), sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
        }
        var local: sockaddr_un { var address = sockaddr_un(); address.sun_family = sa_family_t(AF_UNIX); address.sun_path.0 = 115; return address }
        func starts() -> Bool { var id: pid_t = 0; return posix_spawn(&id, "/bin/true", nil, nil, [strdup("true"), nil], [nil]) == 0 }
        """
      let source = trying(
        [
          "tcp": #"reaches(loopback(number("TCP")), AF_INET, SOCK_STREAM)"#,
          "udp": #"reaches(loopback(number("UDP")), AF_INET, SOCK_DGRAM)"#,
          "unix": "reaches(local, AF_UNIX, SOCK_STREAM)", "signal": #"kill(number("SERVER"), 0) == 0"#,
          "variables": #"open("/proc/\(number("SERVER"))/environ", O_RDONLY) >= 0"#, "program": "starts()",
        ], given: sockets)
      let script = """
        python3 - <<'END'
        import os, select, socket, subprocess
        tcp, udp, unix = socket.create_server(("127.0.0.1", 0)), socket.socket(type=socket.SOCK_DGRAM), socket.socket(socket.AF_UNIX)
        udp.bind(("127.0.0.1", 0)); unix.bind("s"); unix.listen()
        names = f"--env TCP={tcp.getsockname()[1]} --env UDP={udp.getsockname()[1]} --env SERVER={os.getpid()}"
        subprocess.run(f"lamina preview A.swift \(flag) {names} -o a.png".split(), check=True)
        print(len(select.select([tcp, udp, unix], [], [], 0)[0]))
        END
        """
      let result = try run(script, source: source)
      #expect(result.errors == reached && result.output == (reached.isEmpty ? "0\n" : "3\n"))
    }

    @Test func namingAndOtherThreadsAreConfinedToo() throws {
      let source = """
        func attempt() -> String { creat("new", 0o644) < 0 ? "refused" : "made" }
        func onAThread() -> String {
          var thread = pthread_t(), result: UnsafeMutableRawPointer?
          pthread_create(&thread, nil, { _ in UnsafeMutableRawPointer(strdup(attempt())) }, nil)
          pthread_join(thread, &result)
          return String(cString: result!.assumingMemoryBound(to: CChar.self))
        }
        #Preview(attempt()) { Color.red }
        struct P: PreviewProvider { static var previews: some View { Color.red.previewDisplayName(onAThread()) } }
        """
      #expect(try outcomes(of: "A.swift", source: source).keys.sorted() == ["refused", "refused 2"])
      #expect(try folder.names == ["A.swift", "out"])
    }

    @Test(arguments: ["A.swift", ".", "A.swift --assets ."]) func aHomeIsNoProject(inputs: String) throws {
      try Image(width: 1, height: 1, rgba: [0, 0, 0, 255]).write(toFile: folder["logo.png"])
      let source =
        trying([
          "notes": #"reads("notes")"#, "key": #"reads(".keys/key")"#, "list": #"opendir(".") != nil"#,
          "link": #"reads("link.png")"#, "catalogue": #"reads("Link.xcassets/key")"#,
        ]) + "\n#Preview(\"image\") { Image(\"logo\").resizable() }"
      let script = """
        mkdir .keys; echo a >notes; echo a >.keys/key; ln -s notes link.png; ln -s .keys Link.xcassets
        HOME=$PWD lamina preview \(inputs) -o 'out/{{name}}.png'
        """
      #expect(try run(script, source: source).errors == "")
      #expect(try picture("out/image.png")[9, 99] == black)
    }

    @Test(.needsText) func theUsersFontsAreRead() throws {
      let script = """
        mkdir -p app home/.config/fontconfig mine; mv A.swift app; cp "$(find /usr/share/fonts -name DejaVuSans.ttf | head -1)" mine
        export HOME=$PWD/home; unset XDG_CONFIG_HOME
        lamina preview app --fit --strict --no-system-fonts --font mine -o added.png || exit
        echo "<fontconfig><dir>$PWD/mine</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >fonts.conf
        FONTCONFIG_FILE=$PWD/fonts.conf lamina preview app --fit --strict -o listed.png && cmp added.png listed.png
        """
      let result = try run(script, source: #"#Preview { Text("Hello").font(.custom("DejaVu Sans", size: 20)) }"#)
      #expect(result.status == 0, "\(result)")
    }

    @Test func aLinkInThePlaceOfThePictureIsNotFollowed() throws {
      // The code says that it has drawn, and has left a link.
      let source = """
        #Preview { Color.red.onAppear {
          let folders = try! FileManager.default.contentsOfDirectory(atPath: "tmp")
          for name in folders { symlink(ProcessInfo.processInfo.environment["SECRET"]!, "tmp/\\(name)/0") }
          let reply = #"{"replied":{"_0":{"drawn":{"isPartial":false,"frameCount":1}}}}"# + "\\n"
          write(3, reply, reply.utf8.count)
          _exit(0)
        } }
        """
      let script = """
        mkdir -p app/tmp; mv A.swift app; echo secret >secret; export SECRET=$PWD/secret
        cd app; TMPDIR=$PWD/tmp lamina preview A.swift --env SECRET -o ../a.png
        """
      let result = try run(script, source: source)
      #expect(result.status == 2 && result.errors.contains("replaced its picture"), "\(result)")
      #expect(try folder.names == ["app", "secret"])
    }
  }
#endif
