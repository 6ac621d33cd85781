#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewOutputTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    private func names(in subfolder: String) throws -> [String] {
      try Files.names(in: folder[subfolder], includingHidden: true)
    }

    @Test func everyPreviewHasAVisibleFileOfItsOwn() throws {
      let long = String(repeating: "é", count: 100)
      let files: KeyValuePairs = [
        "a/b": "a_b 2", "a_b": "a_b", "A/B": "A_B 3", "": "A", "..": "_.", "%d": "_d", long + "1": long,
        long + "2": long + " 2",
      ]
      let source = files.enumerated().map { "#Preview(\"\($1.key)\") { Color.red.frame(width: \($0 + 1), height: 1) }" }
      let result = try run(
        "lamina preview A.swift --fit -o 'all/{{name}}.png' && lamina preview A.swift --name a/b -o 'one/{{name}}.png'",
        source: source.joined(separator: "\n"))
      #expect(try result.status == 0 && names(in: "all").count == files.count && names(in: "one") == ["a_b 2.png"])
      #expect(try files.map { try picture("all/\($0.value).png").width } == Array(1...files.count))
    }

    @Test func aFailureIsNamedAndTheRestAreDrawn() throws {
      let source = """
        #Preview("first") { Color.red }
        #Preview("crashes") { let none: [Int] = []; return Text("\\(none[0])") }
        struct Broken_Previews: PreviewProvider { static var previews: some View { let _ = abort(); Color.red } }
        #Preview("warns") { Image("gone") }
        #Preview("exits") { Color.red.onAppear { exit(0) } }
        #Preview("last") { Color.blue }
        """
      let result = try run("lamina preview A.swift --strict -o 'all/{{name}}.png'", source: source)
      let messages = result.errors.split(separator: "\n").filter { $0.hasPrefix("lamina: ") }
      let starts = [
        #""crashes": the preview's code crashed at A.swift:3"#, #""Broken": the preview's code crashed"#,
        #""warns": --strict: the image "gone""#, #""exits": the preview's code ended"#,
      ]
      #expect(messages.count == 4 && zip(messages, starts).allSatisfy { $0.hasPrefix("lamina: " + $1) }, "\(messages)")
      #expect(try result.status == 2 && names(in: "all") == ["first.png", "last.png"])
      let listing = try run("lamina preview A.swift --list", source: source)
      #expect(listing.status == 0 && listing.output == "first\ncrashes\nBroken\nwarns\nexits\nlast\n")
      #expect(try run("lamina preview A.swift --name last -o a.png", source: source).status == 0)
    }

    private let readers = """
      #Preview("other") { Color.red }
      #Preview("logo") { Color.blue }
      #Preview("image") { Image("logo") }
      #Preview("data") { Color.red.onAppear { _ = try? Data(contentsOf: URL(fileURLWithPath: "logo.png")) } }
      """

    @Test(arguments: [
      "lamina preview A.swift -o '{{name}}.png'", "lamina preview A.swift --name data -o logo.png",
      "ln logo.png x.png; lamina preview A.swift --name image -o x.png",
      "ln -s logo.png x1.png; lamina preview A.swift --name image --duration 0.1 -o x%d.png",
      "ln -s A.swift x.png; lamina preview A.swift -o x.png", "lamina preview A.swift --name image -o - >>logo.png",
    ])
    func anInputIsNotWrittenOver(script: String) throws {
      try Image(width: 1, height: 1, rgba: [0, 0, 0, 255]).write(toFile: folder["logo.png"])
      let logo = try folder.read("logo.png")
      let result = try run(script, source: readers)
      #expect(result.status == 2 && result.errors.contains("is one of the inputs"), "\(result)")
      #expect(try folder.read("logo.png") == logo && folder.read("A.swift").starts(with: "import".utf8))
      #expect(try Set(folder.names).isSubset(of: ["A.swift", "logo.png", "x.png", "x1.png"]))
    }

    @Test(.needsText) func aFontIsNotWrittenOver() throws {
      let script = """
        cp "$(find /usr/share/fonts -name DejaVuSans.ttf | head -1)" font; lamina preview A.swift --font font -o font
        """
      #expect(try run(script, source: readers).errors.contains("is one of the inputs"))
    }

    @Test func whatTheCodeDoesNotReadIsDrawnAgain() throws {
      let script = "for _ in 1 2; do lamina preview A.swift --name logo -o '{{name}}.png' || exit; done"
      #expect(try run(script, source: readers).status == 0 && folder.names == ["A.swift", "logo.png"])
    }

    private let growing = """
      #Preview {
        @Previewable @State var width = 0.0
        Color.black.frame(width: width).frame(width: 40, height: 16, alignment: .leading)
          .onAppear { withAnimation(.linear(duration: 1)) { width = 40 } }
      }
      """

    @Test func aStillIsAtRestWithinTheSafeArea() throws {
      let script = """
        lamina preview A.swift --size 60x26 --scale 1 --safe-area 10,20,0,0 -o rest.png &&
          lamina preview A.swift --size 60x26 --scale 1 --safe-area 10,20,0,0 --time 0 -o start.png
        """
      #expect(try run(script, source: growing).status == 0)
      let rest = try picture("rest.png")
      #expect([rest[20, 10], rest[59, 25], rest[19, 10], rest[20, 9]] == [black, black, white, white])
      #expect(try picture("start.png")[20, 10] == white)
    }

    @Test func aFilmThatFailsHalfwayLeavesItsOutputAsItWas() throws {
      let source = """
        #Preview { Color.red.task { try? await Task.sleep(for: .seconds(1)); abort() } }
        """
      try folder.write("a.apng", "before".utf8)
      let result = try run("lamina preview A.swift --size 8x8 --duration 2 -o a.apng", source: source)
      #expect(result.status == 2 && result.errors.contains("crashed"), "\(result)")
      #expect(try folder.read("a.apng") == Array("before".utf8) && names(in: ".") == ["A.swift", "a.apng"])
    }

    @Test(.needsFFmpeg, arguments: ["gif", "mp4", "webm", "apng"]) func anAnimationHasItsFrames(suffix: String) throws {
      let script = """
        lamina preview A.swift --fit --scale 2 --duration 1 --fps 4 --frames 1..9 -o a.\(suffix) || exit
        mkdir frames; ffmpeg -v error -i a.\(suffix) -vsync passthrough frames/%d.png
        """
      let result = try run(script, source: growing)
      #expect(try result.status == 0 && names(in: "frames") == ["1.png", "2.png", "3.png"], "\(result)")
      for number in 1...3 {
        let frame = try picture("frames/\(number).png")
        #expect(frame.width == 80 && frame[20 * number - 3, 8].red < 30 && frame[20 * number + 3, 8].red > 225)
      }
    }

    @Test(.needsJPEG, .needsWebP, arguments: [("jpg", 0xFF), ("webp", 0x52), ("png", 0x89)])
    func aStillAndNumberedFramesHaveTheirFormat(suffix: String, firstByte: UInt8) throws {
      let script = """
        lamina preview A.swift --fit --time 0.5 -o a.\(suffix) &&
          lamina preview A.swift --fit --fps 4 --frames 2..3 -o f/%02d.\(suffix) && cmp a.\(suffix) f/02.\(suffix)
        """
      #expect(try run(script, source: growing).status == 0 && names(in: "f") == ["02.\(suffix)", "03.\(suffix)"])
      #expect(try folder.read("a.\(suffix)").first == firstByte && picture("a.\(suffix)").width == 40)
    }
  }
#endif
