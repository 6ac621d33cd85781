import LaminaOutline

/// How a target's Swift is to be read.
package struct Language: Equatable, Sendable {
  package var moduleName = "LaminaPreviewSource"
  /// That of the modules which share its `package` access.
  package var packageName: String?
  package var dialect = Dialect()
  package var upcomingFeatures: [String] = []
  package var isolatesToMainActor = false

  package init() {}

  /// Those that Swift 6 turns on, but for its checks of data races. These cannot change a picture, and they depend on
  /// annotations in which Lamina's modules may differ from Apple's.
  private static let featuresOfSwift6 = [
    "CONCISE_MAGIC_FILE": "ConciseMagicFile",
    "DISABLE_OUTWARD_ACTOR_ISOLATION": "DisableOutwardActorInference",
    "FORWARD_TRAILING_CLOSURES": "ForwardTrailingClosures",
    "GLOBAL_ACTOR_ISOLATED_TYPES_USABILITY": "GlobalActorIsolatedTypesUsability",
    "IMPLICIT_OPEN_EXISTENTIALS": "ImplicitOpenExistentials",
    "INFER_SENDABLE_FROM_CAPTURES": "InferSendableFromCaptures",
    "ISOLATED_DEFAULT_VALUES": "IsolatedDefaultValues",
  ]
  private static let approachableFeatures = [
    "INFER_ISOLATED_CONFORMANCES": "InferIsolatedConformances",
    "NONISOLATED_NONSENDING_BY_DEFAULT": "NonisolatedNonsendingByDefault",
  ]
  private static let features = featuresOfSwift6.merging(approachableFeatures) { $1 }

  /// Only names are taken from a project, since the compiler has flags that run programs.
  init(module: String, conditions: [String], isSwift6: Bool, features: [String], isolatesToMainActor: Bool) {
    let name = module.replacing(/^\d|\W/, with: "_")
    if Self.isName(name) { moduleName = name }
    dialect = Dialect(conditions: conditions.filter(Self.isName), isSwift6: isSwift6)
    upcomingFeatures = Self.features.values.sorted().filter { feature in
      features.contains(feature) || (isSwift6 && Self.featuresOfSwift6.values.contains(feature))
    }
    self.isolatesToMainActor = isolatesToMainActor
  }

  init(_ settings: BuildSettings) {
    let flags = settings.words("OTHER_SWIFT_FLAGS").joined(separator: " ")
    let defined = flags.matches(of: /(?:^| )-D ?(\S+)/).map { String($0.1) }
    let chosen = Self.features.filter { settings["SWIFT_UPCOMING_FEATURE_" + $0.key] == "YES" }
    let approachable = settings["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" ? Self.approachableFeatures : [:]
    self.init(
      module: settings["PRODUCT_MODULE_NAME"] ?? settings["PRODUCT_NAME"] ?? "",
      conditions: settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + defined,
      isSwift6: settings["SWIFT_VERSION"]?.hasPrefix("6") == true,
      features: Array(chosen.values) + approachable.values,
      isolatesToMainActor: settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor")
  }

  package var compilerFlags: [String] {
    ["-swift-version", "5", "-enable-bare-slash-regex", "-module-name", moduleName]
      + (packageName.map { ["-package-name", $0] } ?? [])
      + (["DEBUG"] + dialect.conditions).flatMap { ["-D", $0] }
      + upcomingFeatures.flatMap { ["-enable-upcoming-feature", $0] }
      + (isolatesToMainActor ? ["-default-isolation", "MainActor"] : [])
  }

  private static func isName(_ text: String) -> Bool { text.wholeMatch(of: /[A-Za-z_][A-Za-z0-9_]*/) != nil }
}
