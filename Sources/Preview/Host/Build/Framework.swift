import Foundation
import LaminaCommand
import LaminaProjects
import LaminaSupport

/// One of Lamina's modules that the kit does not have. It is compiled when a project first imports it, and becomes a part
/// of that project's library.
struct Framework {
  let name: String
  private let sources: [String]

  private static let folder = (environmentVariable(PreviewKit.packageVariable) ?? "") + "/Sources/Apple/Frameworks"
  private static let all = ((try? Files.names(in: folder)) ?? []).sorted().map { name in
    let paths = (try? Files.contents(of: Files.join(folder, name))) ?? []
    return Framework(name: name, sources: paths.filter { $0.hasSuffix(".swift") }.sorted())
  }

  /// It changes with any of their sources.
  static var version: [String] { all.flatMap(\.sourceVersions) }

  static func named(_ name: String) -> Framework? { all.first { $0.name == name } }

  /// Those among `names` and those that they import, each after its imports.
  static func withImports(_ names: some Sequence<String>) throws -> [Framework] {
    var seen: Set<String> = []
    return try names.sorted().compactMap(named).flatMap { try withImports($0.imports()) + [$0] }.filter {
      seen.insert($0.name).inserted
    }
  }

  /// Puts them into a folder. Returns the paths of their objects.
  @discardableResult static func install(_ names: some Sequence<String>, in folder: String) throws -> [String] {
    try withImports(names).map { try $0.install(in: folder) }
  }

  private var sourceVersions: [String] { sources.map { $0 + " " + Files.versionText(of: $0) } }

  /// As Apple's do, it hands on all that it imports. One file says so.
  private func imports() throws -> [String] {
    let text = try sources.first { $0.hasSuffix("/Exports.swift") }.map {
      try String(contentsOfFile: $0, encoding: .utf8)
    }
    return (text ?? "").matches(of: /import (\w+)/).map { String($0.1) }
  }

  private func install(in folder: String) throws -> String {
    let products = ["swiftmodule", "o"].map { suffix in
      (path: "\(folder)/\(name).\(suffix)", key: BuildCache.key([Kit.version, name, suffix]))
    }
    let cached = products.compactMap { BuildCache.objects.contents(for: $0.key) }
    if cached.count == products.count {
      for (product, contents) in zip(products, cached) { try Data(contents).write(to: URL(filePath: product.path)) }
    } else {
      Progress.show("building \(name), once")
      defer { Progress.clear() }
      let outputs = ["-emit-module", "-emit-module-path", products[0].path, "-c", "-o", products[1].path]
      try Frontend(framework: name).run(outputs + ["-I", folder] + sources)
        .checked(failure: "Lamina's \(name) could not be built")
      for product in products { try BuildCache.objects.store(BuildCache.bytes(of: product.path), for: product.key) }
    }
    return products[1].path
  }
}
