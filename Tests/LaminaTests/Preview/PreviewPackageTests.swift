#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewPackageTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    private func manifest(_ name: String, dependencies: String = "", code: String = "") -> String {
      """
      // swift-tools-version: 5.9
      import PackageDescription
      \(code)
      let package = Package(name: "\(name)", dependencies: [\(dependencies)], targets: [.target(name: "\(name)", resources: [.process("width.txt")])])
      """
    }

    private func color(red: Int) -> String {
      #"{"colors": [{"color": {"components": {"red": "\#(red)", "green": "0", "blue": "0", "alpha": "1.0"}}}]}"#
    }

    @Test func packagesAreModulesWithBundlesOfTheirOwn() throws {
      try write([
        "Top/Package.swift": manifest(
          "Top", dependencies: #".package(url: "https://example.com/a/far-kit.git", from: "1.0.0")"#),
        "Top/Sources/Top/A.xcassets/Ink.colorset/Contents.json": color(red: 10),
        "Top/Sources/Top/Row.swift": """
        import FarKit
        import SwiftUI
        struct Inner: View { var body: some View { Color(.ink).frame(width: 1, height: 1) } }
        #Preview { HStack(spacing: 0) { Inner(); FarBar() } }
        """,
        "packages/far-kit/Package.swift": manifest("FarKit"),
        "packages/far-kit/Sources/FarKit/width.txt": "4",
        "packages/far-kit/Sources/FarKit/A.xcassets/Ink.colorset/Contents.json": color(red: 20),
        "packages/far-kit/Sources/FarKit/Row.swift": """
        import SwiftUI
        struct Inner { let width = Double(try! String(contentsOf: Bundle.module.url(forResource: "width", withExtension: "txt")!))! }
        public struct FarBar: View {
          public init() {}
          public var body: some View { Color("Ink", bundle: .module).frame(width: Inner().width, height: 1) }
        }
        """,
      ])
      let absent = try outcomes(of: "Top")["Row"]?.text ?? ""
      #expect(
        absent.hasPrefix("partial") && absent.contains("git clone https://example.com/a/far-kit.git"), "\(absent)")
      #expect(try outcomes(of: "Top/Sources/Top/Row.swift --fit --packages packages")["Row"]?.text == "drawn")
      let row = try picture("out/Row.png")
      #expect((0..<row.width).map { row[$0, 0].red } == [10, 20, 20, 20, 20])
      #expect(try Files.names(in: folder["Top"], includingHidden: true).sorted() == ["Package.swift", "Sources"])
    }

    @Test func aRemotePackageThatDoesNotCompileIsAPlaceholderOnlyWhereItMustBe() throws {
      try write([
        "Top/Package.swift": manifest(
          "Top", dependencies: #".package(url: "https://example.com/a/far-kit.git", from: "1.0.0")"#),
        "Top/Sources/Top/Row.swift": """
        import FarKit
        import SwiftUI
        #Preview("sound") { FarBar() }
        #Preview("broken") { VStack { Text("Above"); FarChart() } }
        #Preview("mistaken") { Text(1 + "") }
        """,
        "packages/far-kit/Package.swift": manifest("FarKit"),
        "packages/far-kit/Sources/FarKit/Views.swift": """
        import SwiftUI
        public struct FarBar: View { public init() {}; public var body: some View { Color.red } }
        public struct FarChart: View { public init() {}; public var body: some View { Color.red.opacity("half") } }
        """,
      ])
      let outcomes = try outcomes(of: "Top --packages packages")
      #expect(["sound", "broken", "mistaken"].map { outcomes[$0]?.text.prefix(5) } == ["drawn", "parti", "faile"])
    }

    @Test func aManifestCanTouchNothingOutsideItsOwnFolder() throws {
      let code = """
        import Glibc
        let leaks = [fopen("\(folder["Top/made"])", "w") != nil, fopen("\(folder["A.swift"])", "r") != nil, getenv("SECRET") != nil]
        fatalError("leaks: \\(leaks)")
        """
      try write(["Top/Package.swift": manifest("Top", code: code)])
      let result = try run("SECRET=1 lamina preview Top/Package.swift --list", source: "")
      #expect(result.status == 2 && result.errors.contains("leaks: [false, false, false]"), "\(result)")
    }
  }
#endif
