#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewStepTests: PreviewSuite {
    let folder: Folder

    private let source = """
      struct Detail: View {
        @State var isDark = false
        var body: some View {
          (isDark ? Color.black : .white).overlay(alignment: .top) { Button("Dim") { withAnimation(.linear(duration: 1)) { isDark = true } } }
        }
      }
      #Preview { NavigationStack { NavigationLink("Open") { Detail() } } }
      """

    init() throws { folder = try Folder() }

    @Test func stepsReachAScreenWhoseBodyWasDeferred() throws {
      try write(["steps": "\u{FEFF}# The way in\r\ntap Open\r\n\r\n"])
      let result = try run(
        "lamina preview A.swift --steps steps --do 'tap Dim' --tree - -o a.png | tr -d ' \n'", source: source)
      #expect(result.output.contains(/"frame":\[[\d.,]+\],"label":"Dim","role":"button"/))
      #expect(try picture("a.png")[200, 400] == black)
    }

    @Test func aFilmIsTheWholeWayAndTheSameOnEveryRun() throws {
      let script = """
        draw() { lamina preview A.swift --size 100x200 --do 'tap Open' --do 'tap Dim' --fps 10 -o "$1"; }
        draw a/%02d.png; draw b/%02d.png; draw end.png
        diff -r a b && cmp end.png "$(ls a/* | tail -1)" && ls a | wc -l
        """
      let count = try #require(Int(run(script, source: source).output.trimmed))
      let levels = try (count - 10..<count).map { try picture("a/\($0 < 10 ? "0" : "")\($0).png")[50, 180].red }
      #expect(levels == levels.sorted(by: >) && Set(levels).count >= 9)
    }

    @Test(arguments: [
      ("--do 'tap Opne' -o a.png", #"tap Opne: there is no "Opne" on the screen; the nearest are "Open""#),
      ("--do 'poke a' -o a.png", #"--do: "poke" is no step"#), ("--tree A.swift", "is one of the inputs"),
      ("--tree - -o -", "cannot both go to standard output"),
      ("--tree t.json --appearance light,dark", "--tree needs {{appearance}}"),
    ])
    func aFaultIsToldAndNothingIsWritten(options: String, message: String) throws {
      let result = try run("lamina preview A.swift \(options)", source: source)
      #expect(result.status == 2 && result.errors.contains(message) && Files.kind(of: folder["a.png"]) == nil)
    }
  }
#endif
