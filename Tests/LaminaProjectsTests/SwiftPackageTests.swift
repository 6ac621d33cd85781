import Foundation
import LaminaSupport
import Testing

@testable import LaminaProjects

final class SwiftPackageTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private let dump = """
    {"name": "My Kit", "toolsVersion": {"_version": "6.0.0", "experimentalFeatures": []}, "swiftLanguageVersions": null,
     "dependencies": [
      {"sourceControl": [{"identity": "b", "location": {"remote": [{"urlString": "https://example.com/a/B.git"}]}}]},
      {"fileSystem": [{"identity": "q", "path": "/q"}]}],
     "targets": [
      {"name": "My-UI", "type": "regular", "exclude": ["Old"], "dependencies": [{"product": ["BB", "B", null, {"a": 1}]}],
       "resources": [{"path": "Whole", "rule": {"copy": {}}}, {"path": "Flat", "rule": {"process": {}}}],
       "settings": [
        {"tool": "swift", "kind": {"define": {"_0": "PHONE"}}, "condition": {"platformNames": ["ios"]}},
        {"tool": "swift", "kind": {"define": {"_0": "MAC"}}, "condition": {"platformNames": ["macos"]}},
        {"tool": "swift", "kind": {"unsafeFlags": {"_0": ["-load-plugin-executable"]}}},
        {"tool": "swift", "kind": {"defaultIsolation": {"_0": "MainActor"}}}]},
      {"name": "Out", "type": "regular", "path": "..", "exclude": [], "dependencies": [],
       "settings": [{"tool": "swift", "kind": {"swiftLanguageMode": {"_0": "5"}}}]},
      {"name": "Tests", "type": "test", "exclude": [], "dependencies": [], "settings": []}]}
    """

  private func package() throws -> SwiftPackage {
    let members = ["A.swift", "Old/B.swift", "Whole/C.swift", "Flat/In/d.json", "E.xcassets/f.json", "notes.txt"]
    for path in members.map({ "kit/Sources/My-UI/" + $0 }) + ["Outside.swift"] {
      try OutputFile.write([], to: Files.join(folder.path, path))
    }
    symlink(".", folder.path + "/kit/Sources/My-UI/Circle")
    return try SwiftPackage(dump: Array(dump.utf8), in: folder.path + "/kit", within: folder.path + "/kit")
  }

  @Test func aTargetHasWhatItsRulesGiveIt() throws {
    let targets = try package().targets
    try #require(targets.map(\.name) == ["My-UI", "Out"])
    #expect(targets[0].sources.map(Files.name) == ["A.swift"] && targets[1].sources.isEmpty)
    #expect(targets[0].resources.map(Files.name) == ["d.json", "Whole"])
    #expect(targets[0].catalogues.map(Files.name) == ["E.xcassets"])
  }

  @Test func onlyTheSimulatorsSettingsCountAndNoFlags() throws {
    let languages = try package().targets.map(\.language)
    #expect(languages[0].moduleName == "My_UI" && languages[0].dialect.conditions == ["SWIFT_PACKAGE", "PHONE"])
    #expect(languages.map(\.dialect.isSwift6) == [true, false] && languages[0].isolatesToMainActor)
    #expect(!languages[0].compilerFlags.contains { $0.contains("plugin") })
  }

  @Test func dependenciesAreNamed() throws {
    let expected = [
      PackageReference(.remote("https://example.com/a/B.git"), products: ["BB"]), PackageReference(.folder("/q")),
    ]
    #expect(try package().packages == expected)
    #expect(throws: LaminaError.self) {
      try SwiftPackage(dump: Array(dump.utf8.dropLast()), in: folder.path, within: folder.path)
    }
  }
}
