#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewSourceTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func codeRunsAsInASimulatorsPreview() throws {
      try folder.write("Tests.swift", "import Testing\nbroken(".utf8)
      let source = """
        // Do not import XCTest here.
        #Preview {
          @State @Previewable var words = ["#if os(iOS)"]
            .map { $0 + "!" }
          let flag = ProcessInfo.processInfo.environment["XCODE_RUNNING_FOR_PREVIEWS"]
          return Color.red.onAppear {
            #if !os(Linux)&&targetEnvironment(simulator)
              print(words[0], flag ?? "unset", #file, #fileID)
            #endif
          }
        }
        """
      let result = try run("lamina preview . -o a.png", source: source)
      #expect(result.errors == "#if os(iOS)! 1 A.swift LaminaPreviewSource/A.swift\n")
    }

    @Test func eachArgumentHasAPreview() throws {
      let source = """
        #Preview("Bar", arguments: [3.0, 5]) { width in Color.red.frame(width: width, height: 1) }
        """
      #expect(try run("lamina preview A.swift --fit -o '{{name}}.png'", source: source).errors == "")
      #expect(try ["Bar.png", "Bar 2.png"].map { try picture($0).width } == [3, 5])
    }

    @Test func mistakesAreToldAtTheirLines() throws {
      let source = """
        final class Model { var title = "" }
        #Preview {
          let model = Model()
          model.titel = "a"
          return Text(model.title)
        }
        extension Model { @Entry var size = 1 }
        extension EnvironmentValues { @Entry var count: Int }
        func f() { @Previewable var a = 1 }
        #Preview { if Bool.random() { @Previewable @State var a = 1; Text(String(a)) } }
        #Preview { let a = 1
          return a }
        #Preview { Model().title = "a"
          Text("b") }
        #Preview { let _ = (f(), \\EnvironmentValues.count); Color.red }
        """
      let errors = try run("lamina preview A.swift -o '{{name}}.png'", source: source).errors
      #expect(errors.contains("A.swift:5:9: error: value of type 'Model' has no member 'titel'"), "\(errors)")
      #expect(errors.contains("A.swift:8:19: error: '@Entry' is for an extension of"), "\(errors)")
      #expect(errors.contains("A.swift:9:31: error: '@Entry' needs a default value"), "\(errors)")
      #expect(errors.contains("A.swift:10:12: error: '@Previewable' is for"), "\(errors)")
      #expect(errors.contains("A.swift:11:31: error: '@Previewable' is for"), "\(errors)")
      #expect(errors.contains(/A.swift:13:10: error: .*'Int'.*'(any )?View'/), "\(errors)")
      #expect(errors.contains(/A.swift:14:\d+: error: .*View/), "\(errors)")
    }
  }
#endif
