/// What `swift package dump-package` prints, as far as previews need it.
struct PackageDump: Decodable {
  struct Dependency: Decodable {
    struct Source: Decodable {
      struct Location: Decodable {
        struct Remote: Decodable { let urlString: String }

        let remote: [Remote]?
        let local: [String]?
      }

      let identity: String
      let path: String?
      let location: Location?
    }

    let fileSystem, sourceControl, registry: [Source]?
  }

  struct Target: Decodable {
    struct Dependency: Decodable {
      /// Its name and its package's, and then values of other types.
      let product: [Lenient]?
    }

    struct Resource: Decodable {
      struct Rule: Decodable { let copy: Lenient? }

      let path: String
      let rule: Rule
    }

    struct Setting: Decodable {
      struct Condition: Decodable {
        let config: String?
        let platformNames: [String]
      }

      let tool: String
      /// One case, with its value under `_0`.
      let kind: [String: [String: Lenient]]
      let condition: Condition?
    }

    let name, type: String
    let path: String?
    let sources: [String]?
    let exclude: [String]
    let dependencies: [Dependency]
    let resources: [Resource]?
    let settings: [Setting]
  }

  /// Any value. Only a string is kept.
  struct Lenient: Decodable {
    let text: String?

    init(from decoder: any Decoder) throws { text = try? decoder.singleValueContainer().decode(String.self) }
  }

  let name: String
  let toolsVersion: [String: Lenient]
  let swiftLanguageVersions: [String]?
  let dependencies: [Dependency]
  let targets: [Target]
}
