#if os(Linux)
  import Testing

  @Suite(.serialized) struct PreviewPreludeTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func eachImportGivesWhatItDoesOnAPhone() throws {
      let model = """
        import Foundation
        @Observable final class Observed { var count = 0 }
        final class Model: ObservableObject { @Published var count = 0 }
        let geometry = (CGAffineTransform.identity, CGVector(dx: 1, dy: 0), NSEC_PER_SEC)
        """
      try folder.write("Model.swift", model.utf8)
      try folder.write("Screen.swift", "import UIKit\n#Preview(\"UIKit\") { UIView() }".utf8)
      let source = "#Preview { Text(\"\\(Model().count) \\(Observed().count) \\(geometry.2)\") }"
      let script = "lamina preview . -o 'out/{{name}}.png' && ls out"
      #expect(try run(script, source: source).output == "A.png\nUIKit.png\n")

      try folder.write("Streams.swift", "import Combine\nlet view: Text? = nil".utf8)
      let errors = try run(script, source: "#Preview { let _ = Just(1); view }").errors
      #expect(errors.contains("cannot find type 'Text'") && errors.contains("cannot find 'Just'"))
    }

    @Test func onlyAddressesThatNeedNoNetworkLoad() throws {
      let source = """
        func describe(_ data: Data?, _ error: Error?) -> String {
          data.map { String(decoding: $0, as: UTF8.self) } ?? "\\((error as! URLError).code.rawValue)"
        }
        func load(_ address: String, cancelling: Bool = false) async -> String {
          await withCheckedContinuation { continuation in
            let task = URLSession.shared.dataTask(with: URL(string: address)!) { data, _, error in
              continuation.resume(returning: describe(data, error))
            }
            if cancelling { task.cancel() }
            task.resume()
            task.resume()
          }
        }
        #Preview {
          Color.red.task {
            print(await load("data:,a%20b"), await load("data:;base64,aGk="), await load("data:,a", cancelling: true))
            print(await load("file:///missing"), await load("https://example.invalid"))
            var request = URLRequest(url: URL(string: "data:,published")!)
            request.addValue("a", forHTTPHeaderField: "Accept")
            request.addValue("b", forHTTPHeaderField: "ACCEPT")
            print(request.allHTTPHeaderFields!)
            let texts = URLSession.shared.dataTaskPublisher(for: request).map { describe($0.data, nil) }
            for await text in texts.replaceError(with: "failed").values { print(text) }
          }
        }
        """
      let errors = try run("lamina preview A.swift --time 1 -o - >a.png", source: source).errors
      let lines = errors.split(separator: "\n")
      #expect(
        lines.filter { !$0.hasPrefix("lamina:") } == ["a b hi -999", "-1100 -1009", #"["Accept": "a,b"]"#, "published"])
      #expect(lines.count { $0.contains("Lamina lacks a network") } == 1)
    }
  }
#endif
