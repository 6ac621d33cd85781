#if os(Linux)
  import Foundation
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewProjectTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    private func writeProject() throws {
      try write([
        "Shop.xcodeproj/project.pbxproj": """
        { rootObject = P; objects = {
          P = { mainGroup = G; targets = (Widget, App); }; G = { children = (AG, WG); };
          AG = { isa = PBXFileSystemSynchronizedRootGroup; path = Shop; };
          WG = { isa = PBXFileSystemSynchronizedRootGroup; path = Widget; };
          App = { isa = PBXNativeTarget; name = Shop; productType = com.apple.product-type.application;
            fileSystemSynchronizedGroups = (AG); buildConfigurationList = L; buildPhases = (Script); };
          Script = { isa = PBXShellScriptBuildPhase; shellScript = "touch ran"; };
          Widget = { isa = PBXNativeTarget; name = Widget; fileSystemSynchronizedGroups = (WG); };
          L = { buildConfigurations = (C); };
          C = { buildSettings = { SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; SWIFT_ACTIVE_COMPILATION_CONDITIONS = WIDE; }; };
        }; }
        """,
        "Shop/Model.swift": """
        import SwiftUI
        @MainActor final class Store { var width = 7.0 }
        #if WIDE
        func width(of store: Store) -> Double { store.width }
        #endif
        #Preview("model") { Color.red.frame(width: 1, height: 1) }
        """,
        "Shop/Home.swift": "import SwiftUI\n#Preview { Color.red.frame(width: Shop.width(of: Store()), height: 1) }",
        "Widget/Model.swift": "import SwiftUI\nstruct Store {}\n#Preview(\"widget\") { Color.red }",
      ])
    }

    @Test func aProjectShowsItsAppAndAFileUsesItsTarget() throws {
      try writeProject()
      let script = """
        lamina preview . --list; lamina preview Shop.xcodeproj --target Widget --list; lamina preview Shop/Home.swift --list
        lamina preview Shop/Home.swift --fit -o a.png; lamina preview . --target Watch --list
        """
      let result = try run(script, source: "")
      #expect(result.output == "Home\nmodel\nwidget\nHome\n")
      #expect(result.errors == "lamina: there is no target \"Watch\"; there are \"Widget\", \"Shop\"\n")
      #expect(try picture("a.png").width == 7)
      #expect(try folder.names == ["A.swift", "Shop", "Shop.xcodeproj", "Widget", "a.png"])
    }

    @Test func aMistakeInAFolderNamedAfterItsModuleIsToldAtItsLine() throws {
      try writeProject()
      try write(["Shop/Bad.swift": "import SwiftUI\n\n#Preview { Text(1, 2) }"])
      #expect(try run("lamina preview Shop/Bad.swift -o a.png", source: "").errors.hasPrefix("Shop/Bad.swift:3:"))
    }

    @Test func whatXcodeWritesUnderDefaultIsolationCompiles() throws {
      try writeProject()
      try write([
        "Shop/Choice.swift": """
        internal import Combine
        import SwiftUI
        enum Mode { case one }
        struct Choice: View {
          @State var mode = Mode.one
          var body: some View { Picker("a", selection: $mode) { Text("b").tag(Mode.one) }.pickerStyle(.menu) }
        }
        #Preview { Choice() }
        """
      ])
      #expect(try outcomes(of: "Shop/Choice.swift")["Choice"]?.text == "drawn")
    }

    @Test func theMainBundleHasTheTargetsResourcesAndSettings() throws {
      try writeProject()
      try write(["Shop/Data/menu.json": "[1]", "Shop/en.lproj/help.txt": "Help", "Widget/other.json": ""])
      try Image(width: 3, height: 1, rgba: Array(repeating: 255, count: 12)).write(toFile: folder["Shop/Data/logo.png"])
      let view = """
        Image("logo").onAppear {
          for name in ["menu.json", "help.txt", "other.json"] {
            print(Bundle.main.url(forResource: name, withExtension: nil).flatMap { try? String(contentsOf: $0) } ?? "none")
          }
          print(Bundle.main.object(forInfoDictionaryKey: "CFBundleName") as? String ?? "none", width(of: Store()))
        }
        """
      let result = try run("lamina preview Shop/Home.swift --fit --view '\(view)' -o a.png", source: "")
      #expect(result.errors == "[1]\nHelp\nnone\nShop 7.0\n")
      #expect(try picture("a.png").width == 3)
    }

    @Test func anAppHasTheFontsThatItLists() throws {
      try writeProject()
      let script = """
        cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf Shop/Own.ttf
        draw() { lamina preview . --view 'Text("a").font(.custom("DejaVuSerif", size: 9))' --no-system-fonts --strict -q -o a.png; echo $?; }
        draw; sed -i 's/SWIFT_ACTIVE/INFOPLIST_KEY_UIAppFonts = Own.ttf; &/' Shop.xcodeproj/project.pbxproj; draw
        """
      #expect(try run(script, source: "").output == "2\n0\n")
    }

    @Test func assetsHaveXcodesSymbols() throws {
      func color(red: Int) -> String {
        #"{"colors": [{"color": {"components": {"red": "\#(red)", "green": "0", "blue": "0", "alpha": "1.0"}}}]}"#
      }
      try write([
        "A.xcassets/my theme/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
        "A.xcassets/my theme/Red.colorset/Contents.json": color(red: 10),
        "A.xcassets/BrandImageColor.colorset/Contents.json": color(red: 20),
        "A.xcassets/EBA72B.colorset/Contents.json": color(red: 10),
        "A.xcassets/Link.colorset/Contents.json": color(red: 30),
      ])
      let source = """
        #Preview {
          HStack(spacing: 0) {
            Color.MyTheme.red; Color(.EBA_72_B).overlay(Color(.MyTheme.red)); Color(uiColor: .brand); Rectangle().fill(.brand); Color.link
            Rectangle().fill(.link).onAppear { try! Data().write(to: .documentsDirectory.appending(path: "saved")) }
          }
        }
        """
      #expect(try run("lamina preview A.swift --size 6x1 -o a.png", source: source).errors == "")
      let picture = try picture("a.png")
      #expect((0..<5).map { picture[$0, 0].red } == [10, 10, 20, 20, 30] && picture[5, 0].blue > 200)
    }

    @Test func eachOutcomeIsToldAsJSON() throws {
      let source = """
        #Preview("a") { Image("gone").onAppear { print("noise") } }
        #Preview("b") { Color.red }
        #Preview("c") { Txet() }
        """
      let result = try run("lamina preview A.swift --shard 1/2 --json -o '{{name}}.png'", source: source)
      let entries = try JSONDecoder().decode([PreviewOutcome].self, from: Data(result.output.utf8))
      try #require(
        entries.map { "\($0.name) \($0.file):\($0.line) \($0.status)" } == ["a A.swift:2 drawn", "c A.swift:4 failed"])
      #expect(entries.map(\.outputs) == [["a.png"], []] && entries[0].warnings.first?.contains("gone") == true)
      #expect(result.status == 2 && entries[0].error == nil && entries[1].error?.contains("'Txet'") == true)
    }

    @Test func aMistakeFailsOnlyThePreviewsThatNeedIt() throws {
      try write([
        "Delegate.swift": "import UIKit\nclass Delegate: UIResponder, UIApplicationDelegate { @objc func f() {} }",
        "one/Row.swift": "import SwiftUI\nimport Absent\nstruct Row: View { var body: some View { Color.red } }",
        "two/Row.swift": """
        import SwiftUI
        extension AbsentType: Identifiable { var frame: Int { 1 } }
        struct Bad: View { var body: some View { Txet() } }
        struct Wide: View { var body: some View { Row().frame(width: 5, height: 1) } }
        """,
      ])
      let source = "#Preview(\"bad\") { Bad() }\n#Preview(\"good\") { Wide() }\n#Preview(\"worse\") { List { Bad() } }"
      let result = try run("lamina preview . --fit -o 'out/{{name}}.png'", source: source)
      let failures = [
        #"lamina: "bad": the source does not compile: two/Row.swift:3:42: cannot find 'Txet' in scope"#,
        #"lamina: "worse": the source does not compile: two/Row.swift:3:42: cannot find 'Txet' in scope"#,
      ]
      let lines = result.errors.split(separator: "\n").map(String.init)
      #expect(result.status == 2 && lines.filter { $0.hasPrefix("lamina: ") } == failures, "\(result.errors)")
      #expect(lines.count { $0.contains("error: cannot find 'Txet'") } == 1)
      #expect(try Files.names(in: folder["out"]) == ["good.png"] && picture("out/good.png").width == 5)
      #expect(try run("lamina preview . --name good -o a.png", source: source).errors == "")
    }

    @Test func aScreenBehindALinkIsCompiledOnlyIfItIsShown() throws {
      let source = """
        struct Broken: View { var body: some View { Txet() } }
        struct Dark: View { var body: some View { Color.black } }
        struct Home: View {
          var showsDark = false, showsBroken = false
          var body: some View {
            let _ = print("home")
            NavigationLink("a") { Broken() }
              .fullScreenCover(isPresented: .constant(showsDark)) { Dark() }
              .sheet(isPresented: .constant(showsBroken)) { Broken() }
          }
        }
        #Preview("home") { Home() }
        #Preview("dark") { Home(showsDark: true) }
        #Preview("broken") { Home(showsBroken: true) }
        """
      let outcomes = try outcomes(of: "A.swift", source: source)
      #expect(["home", "dark", "broken"].map { outcomes[$0]?.status } == ["drawn", "drawn", "failed"])
      #expect(try outcomes["broken"]?.error?.contains("'Txet'") == true && picture("out/dark.png")[9, 99] == black)
      #expect(try run("lamina preview A.swift --name dark -o a.png", source: source).errors == "home\n")
    }

    @Test func aMethodThatOnlyTwoPreviewsTogetherNameIsNotNeeded() throws {
      let source = """
        struct One { func load() { typo } }
        struct Two { func load() {} }
        #Preview("one") { Text("\\(One() as Any as? Int ?? 1)") }
        #Preview("two") { Color.red.onAppear { Two().load() } }
        """
      #expect(try outcomes(of: "A.swift", source: source).values.map(\.status) == ["drawn", "drawn"])
    }

    @Test func aFaultyConformanceIsShownToThoseWhoNeedIt() throws {
      let source = """
        extension Color: Identifiable { public var id: Int { typo } }
        #Preview("needs") { ForEach([Color.red]) { $0 } }
        #Preview("other") { Color.blue }
        """
      let result = try run("lamina preview A.swift -o '{{name}}.png'", source: source)
      #expect(result.errors.contains("A.swift:2:54: error: cannot find 'typo'"), "\(result.errors)")
      #expect(try result.status == 2 && folder.names == ["A.swift", "other.png"])
    }

    @Test func aLinkThatLeadsOutOfTheRepositoryIsNotFollowed() throws {
      try writeProject()
      try write(["app/.git/HEAD": "", "app/B.swift": "import SwiftUI\n#Preview { Color.red }"])
      let script = "ln -s ../A.swift ../Shop.xcodeproj app; lamina preview app --list"
      let result = try run(script, source: "#Preview { Color.red }")
      #expect(result.output == "B\n" && result.errors.matches(of: /outside the project's repository/).count == 2)
    }

    @Test func theExamplesOfCheckedOutPackagesAreNotShown() throws {
      try writeProject()
      let script =
        "mkdir -p packages/kit; cp -r Shop Shop.xcodeproj packages/kit; lamina preview . --packages packages --list"
      #expect(try run(script, source: "").output == "Home\nmodel\n")
    }

    @Test func listingCompilesNothing() throws {
      let source = """
        #Preview { A() }
        #Preview { B() }
        struct Card_Previews: PreviewProvider { static var previews: some View { C(); C().previewDisplayName("wide") } }
        """
      let script = standIn(for: "swiftc", "[[ $1 == --version ]] && exec $real --version; exit 1")
      let result = try run(script + "\nlamina preview A.swift --list", source: source)
      #expect(result.status == 0 && result.output == "A\nA 2\nCard\nwide\n", "\(result)")
    }
  }
#endif
