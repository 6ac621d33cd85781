#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewContainerTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test(arguments: ["", "--no-sandbox"]) func eachPictureHasANewHomeThatGoesAfterwards(flag: String) throws {
      let source = """
        func use() throws {
          let files = FileManager.default
          let places = [.documentDirectory, .cachesDirectory, .applicationSupportDirectory].map {
            files.urls(for: $0, in: .userDomainMask)[0]
          }
          for place in places + [files.temporaryDirectory] {
            print(try files.contentsOfDirectory(atPath: place.path).count, place.path.hasPrefix(NSHomeDirectory()))
            try "a".write(to: place.appending(path: "a"), atomically: true, encoding: .utf8)
            try files.copyItem(at: place.appending(path: "a"), to: place.appending(path: "b"))
            try files.setAttributes([.posixPermissions: 0o600, .modificationDate: Date()], ofItemAtPath: place.path + "/b")
            _ = try files.attributesOfItem(atPath: place.path + "/b")
          }
          try files.removeItem(at: places[1])
          print(UserDefaults.standard.integer(forKey: "runs"))
          UserDefaults.standard.set(1, forKey: "runs")
          print(UserDefaults.standard.synchronize())
        }
        #Preview("a") { Color.red.onAppear { try! use() } }
        #Preview("b") { Color.red.onAppear { try! use() } }
        """
      let script = """
        mkdir -p tmp home/{Documents,.cache}; touch home/{Documents,.cache}/mine
        HOME=$PWD/home XDG_CONFIG_HOME=$PWD/home/c XDG_DATA_HOME=$PWD/home/d TMPDIR=$PWD/tmp \
          lamina preview A.swift \(flag) -o '{{name}}.png' && find home tmp -type f | sort && ls -A tmp
        """
      let result = try run(script, source: source)
      #expect(result.errors == String(repeating: "0 true\n0 true\n0 true\n0 true\n0\ntrue\n", count: 2))
      #expect(Set(result.output.split(separator: "\n")) == ["home/.cache/mine", "home/Documents/mine"])
    }

    @Test(arguments: ["", "--no-sandbox"]) func onlyTheVariablesThatAreAskedForAreSeen(flag: String) throws {
      let source = """
        #Preview { Color.red.onAppear {
          let variables = ProcessInfo.processInfo.environment
          print(variables.filter { $0.value.contains("mine") }.map { "\\($0)=\\($1)" }.sorted(), variables["PATH"] ?? "none")
        } }
        """
      let result = try run(
        "A=mine B=mine XDG_DATA_HOME=/mine lamina preview A.swift \(flag) --env B --env C=mine=1 --env UNSET -o a.png",
        source: source)
      #expect(result.errors == "[\"B=mine\", \"C=mine=1\"] none\n")
      #expect(try run("lamina preview A.swift --env =1 -o a.png", source: source).errors.contains("--env: expected"))
    }

    @Test func aContainerGoesAfterACrashWhateverIsInIt() throws {
      let source = """
        #Preview { Color.red.onAppear {
          let outside = FileManager.default.currentDirectoryPath + "/kept"
          chdir(NSHomeDirectory())
          mkdir([-1, -2, 0], 0)
          for _ in 0..<3000 { precondition(symlink(outside, "link") == 0 && mkdir("deep", 0o300) == 0 && chdir("deep") == 0) }
          fatalError("on purpose")
        } }
        """
      let result = try run(
        "mkdir tmp kept; touch kept/mine; TMPDIR=$PWD/tmp lamina preview A.swift -o a.png; ls -A tmp kept",
        source: source)
      #expect(result.errors.contains("on purpose") && result.output == "kept:\nmine\n\ntmp:\n", "\(result)")
    }

    @Test func aPictureIsTheSameHoweverItIsAskedFor() throws {
      let source = """
        enum Shared { static let hue = Double.random(in: 0...1); static var uses = 0.0 }
        func swatch() -> some View {
          Shared.uses += 1
          return Color(hue: Shared.hue, saturation: .random(in: 0.5...1), brightness: 1 / Shared.uses)
        }
        struct P_Previews: PreviewProvider { static var previews: some View { swatch(); swatch() } }
        #Preview("a") { swatch() }
        #Preview("b") { swatch() }
        """
      let script = """
        lamina preview A.swift --size 4x4 -o 'all/{{name}}.png' && cmp all/a.png all/b.png || exit
        for name in P 'P 2' b; do lamina preview A.swift --size 4x4 --name "$name" -o - | cmp - "all/$name.png" || exit; done
        """
      let result = try run(script, source: source)
      #expect(result.status == 0, "\(result)")
    }
  }
#endif
