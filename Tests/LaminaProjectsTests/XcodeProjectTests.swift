import Foundation
import LaminaSupport
import Testing

@testable import LaminaProjects

final class XcodeProjectTests {
  private let root: String

  private let project = """
    // !$*UTF8*$!
    {
      objects = {
        P /* Project object */ = { isa = PBXProject; mainGroup = G; targets = (App, Widget, Gone); packageReferences = (Far, Near); buildConfigurationList = PL; };
        G = { isa = PBXGroup; children = (Old, New, Config, G); sourceTree = "<group>"; };
        Old = { isa = PBXGroup; path = "old views"; children = (F1, F2, F3, F4, F5, F6, F7); sourceTree = "<group>"; };
        F1 = { isa = PBXFileReference; path = "Café.swift"; sourceTree = "<group>"; };
        F2 = { isa = PBXFileReference; path = Mac.swift; sourceTree = "<group>"; };
        F3 = { isa = PBXFileReference; path = Top.swift; sourceTree = SOURCE_ROOT; };
        F4 = { isa = PBXFileReference; path = Art.xcassets; sourceTree = "<group>"; };
        F5 = { isa = PBXFileReference; path = ../../Outside.swift; sourceTree = "<group>"; };
        F6 = { isa = PBXFileReference; path = Deleted.swift; sourceTree = "<group>"; };
        F7 = { isa = PBXFileReference; path = Link.swift; sourceTree = "<group>"; };
        Config = { isa = PBXFileReference; path = Debug.xcconfig; sourceTree = "<group>"; };
        New = { isa = PBXFileSystemSynchronizedRootGroup; path = New; exceptions = (E1, E2); sourceTree = "<group>"; };
        E1 = { target = App; membershipExceptions = (Drafts); platformFiltersByRelativePath = { Tv.swift = (tvos); }; };
        E2 = { target = Widget; membershipExceptions = (Views/Shared.swift); };
        B1 = { fileRef = F1; }; B2 = { fileRef = F2; platformFilters = (macos); }; B3 = { fileRef = F3; };
        B4 = { fileRef = F4; }; B5 = { fileRef = F5; }; B6 = { fileRef = F6; }; B7 = { fileRef = F7; };
        S = { isa = PBXSourcesBuildPhase; files = (B1, B2, B3, B5, B6, B7); };
        R = { isa = PBXResourcesBuildPhase; files = (B4); };
        App = {
          isa = PBXNativeTarget; name = "My App"; productType = "com.apple.product-type.application";
          buildPhases = (S, R); fileSystemSynchronizedGroups = (New); buildConfigurationList = AL;
          packageProductDependencies = (Use);
        };
        Far = { repositoryURL = "git@example.com:a/Far.git"; }; Near = { relativePath = Near; };
        Use = { package = Far; productName = FarUI; };
        Widget = { isa = PBXNativeTarget; name = Widget; productType = "com.apple.product-type.app-extension"; };
        PL = { buildConfigurations = (PR, PD); };
        PR = { name = Release; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = RELEASE; }; };
        PD = { name = Debug; baseConfigurationReference = Config; buildSettings = { SDKROOT = iphoneos; }; };
        AL = { buildConfigurations = (AD); };
        AD = { name = Debug; buildSettings = {
          PRODUCT_NAME = "$(TARGET_NAME)";
          SWIFT_ACTIVE_COMPILATION_CONDITIONS = ("$(inherited)", OWN);
          "SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=macosx*]" = MAC;
          OTHER_SWIFT_FLAGS = "-DFIRST -load-plugin-executable tool -D SECOND -D -v";
          SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;
          SWIFT_APPROACHABLE_CONCURRENCY = YES;
        }; };
      };
      rootObject = P;
    }
    """

  init() throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
    try Files.makeFolders(folder)
    root = try #require(Files.canonical(folder))
    let sources = [
      "Old Views/Café.swift", "Old Views/Mac.swift", "Old Views/Unlisted.swift", "Top.swift", "../Outside.swift",
      "Old Views/Art.xcassets/Contents.json", "New/Tv.swift", "New/Drafts/Draft.swift", "New/Views/Shared.swift",
      "New/Home.swift", "New/More.xcassets/Contents.json",
    ]
    for path in sources { try write("", to: path) }
    try write(
      "#include \"Base.xcconfig\"\r\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = $(inherited) $(EXTRA) // why\r\n",
      to: "Debug.xcconfig")
    try write("EXTRA = MOCKS\nEXTRA[config=Release] = NONE\n", to: "Base.xcconfig")
    symlink("../../Outside.swift", root + "/app/Old Views/Link.swift")
  }

  deinit { Files.remove(root) }

  private func write(_ text: String, to path: String) throws {
    let path = "\(root)/app/\(path)"
    try Files.makeFolders(Files.folder(of: path))
    try Data(text.utf8).write(to: URL(filePath: path))
  }

  private func targets(_ bytes: some Sequence<UInt8>) throws -> [TargetDescription] {
    try XcodeProject(Array(bytes), in: root + "/app", within: root + "/app", limits: Limits()).targets
  }

  private func short(_ paths: [String]) -> [String] { paths.map { String($0.trimmingPrefix(root + "/app/")) } }

  @Test func aTargetHasItsListedAndSynchronizedMembers() throws {
    let targets = try targets(project.utf8)
    try #require(targets.map(\.name) == ["My App", "Widget"] && targets.map(\.kind) == [.app, .other])
    #expect(
      short(targets[0].sources) == ["New/Home.swift", "New/Views/Shared.swift", "Old Views/Café.swift", "Top.swift"])
    #expect(short(targets[0].catalogues) == ["New/More.xcassets", "Old Views/Art.xcassets"])
    #expect(short(targets[1].sources) == ["New/Views/Shared.swift"])
    #expect(targets[0].faults.map { Files.name(of: $0).prefix { $0 != " " } } == ["Outside.swift", "Link.swift"])
  }

  @Test func anExceptionStandsForAFileInAllItsLanguages() throws {
    let tables = ["New/Words/de.lproj/A.strings", "New/Words/en.lproj/A.strings"]
    for path in tables + ["New/Words/en.lproj/B.strings"] { try write("", to: path) }
    let targets = try targets(project.replacing("(Views/Shared.swift)", with: #"("/Localized: Words/A.strings")"#).utf8)
    #expect(short(targets[1].resources) == tables)
  }

  @Test func excludedFilesAndADamagedInfoListAreLeftOut() throws {
    try write("<plist><dict><key>a & b", to: "Info.plist")
    let settings =
      "EXCLUDED_SOURCE_FILE_NAMES = (\"New/*\", \"T*.swift\"); INCLUDED_SOURCE_FILE_NAMES = Home.swift; INFOPLIST_FILE = info.plist;"
    let target = try #require(targets(project.replacing("SDKROOT", with: settings + " SDKROOT").utf8).first)
    #expect(short(target.sources) == ["New/Home.swift", "Old Views/Café.swift"])
    #expect(target.faults.last?.contains("Info.plist is left out: it is not a property list") == true)
  }

  @Test func packagesAreFoundByPathAddressAndPlace() throws {
    try write("", to: "New/Inner/Package.swift")
    let packages = try XcodeProject(Array(project.utf8), in: root + "/app", within: root, limits: Limits()).packages
    #expect(packages.map(\.name) == ["Inner", "Near", "Far"] && packages.last?.products == ["FarUI"])
  }

  @Test func settingsAreInheritedAndOnlyNamesAreTaken() throws {
    let language = try #require(targets(project.utf8).first).language
    #expect(language.moduleName == "My_App" && language.dialect.conditions == ["MOCKS", "OWN", "FIRST", "SECOND"])
    #expect(language.isolatesToMainActor && language.upcomingFeatures.contains("NonisolatedNonsendingByDefault"))
    #expect(!language.compilerFlags.contains { $0.contains("plugin") || $0 == "-v" })
  }

  @Test func aFileAsPeopleSaveItIsTheSame() throws {
    let clean = try targets(project.utf8)
    let list = try PropertyListSerialization.propertyList(from: Data(project.utf8), format: nil)
    #expect(try targets(project.replacing("\n", with: "\r\n").utf8) == clean)
    #expect(try targets(("\u{FEFF}" + project).utf8) == clean)
    #expect(try targets(PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)) == clean)
  }

  @Test(arguments: [
    ("", "not a property list"), ("{ objects = {}; }", "no root object"),
    ("{ a = 1;\n<<<<<<< HEAD\n}", "merge conflict"),
    (String(repeating: "(", count: 100_000), "nested too deeply"),
    (String(repeating: "(\")\",", count: 100_000), "nested too deeply"),
    ("<plist>" + String(repeating: "<array>", count: 100_000), "nested too deeply"),
  ])
  func damageIsNamed(text: String, cause: String) {
    let error = #expect(throws: LaminaError.self) { try targets(text.utf8) }
    #expect("\(error as Any)".contains(cause))
  }

  @Test func settingsThatNameEachOtherEnd() throws {
    try write("#include \"Debug.xcconfig\"\nEXTRA = $(A)$(A)\nA = $(EXTRA) $(EXTRA) $(EXTRA)", to: "Base.xcconfig")
    #expect(try targets(project.utf8).first?.language.dialect.conditions.last == "SECOND")
  }

  @Test func aDamagedProjectNeverNamesAFileOutsideItsBounds() {
    let words = project.split(separator: " ", omittingEmptySubsequences: false)
    var state: UInt64 = 1
    func roll(_ count: Int) -> Int {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(state >> 33) % count
    }
    var readCount = 0
    for _ in 0..<300 {
      var damaged = words
      for _ in 0...roll(2) { damaged[roll(words.count)] = words[roll(words.count)] }
      guard let targets = try? targets(damaged.joined(separator: " ").utf8) else { continue }
      readCount += 1
      #expect(targets.flatMap { $0.sources + $0.catalogues }.allSatisfy { $0.hasPrefix(root + "/app/") })
    }
    #expect(readCount > 20)
  }

  @Test func aWorkspaceListsItsProjects() throws {
    for path in ["A.xcodeproj/x", "R&D/B.xcodeproj/x"] { try write("", to: path) }
    let contents = """
      <?xml version="1.0" encoding="UTF-8"?>
      <Workspace version="1.0">
        <Group location="container:R&amp;D"><FileRef location="group:B.xcodeproj"/></Group>
        <FileRef location="group:A.xcodeproj"/><FileRef location="group:Gone.xcodeproj"/><FileRef/>
      </Workspace>
      """
    try write(contents, to: "W.xcworkspace/contents.xcworkspacedata")
    let projects = try XcodeWorkspace.members(of: root + "/app/W.xcworkspace", limits: Limits())
    #expect(short(projects) == ["R&D/B.xcodeproj", "A.xcodeproj"])
  }
}
