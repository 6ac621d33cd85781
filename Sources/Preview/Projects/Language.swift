/// How a target's Swift is to be read.
package struct Language: Equatable, Sendable {
  package var moduleName = "LaminaPreviewSource"
  /// Besides `DEBUG`, which every preview has.
  package var conditions: [String] = []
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

  /// Only names are taken from the project, since the compiler has flags that run programs.
  init(_ settings: BuildSettings) {
    let product = settings["PRODUCT_MODULE_NAME"] ?? settings["PRODUCT_NAME"] ?? ""
    let module = product.replacing(/^\d|\W/, with: "_")
    if Self.isName(module) { moduleName = module }

    let flags = settings.words("OTHER_SWIFT_FLAGS").joined(separator: " ")
    let defined = flags.matches(of: /(?:^| )-D ?(\S+)/).map { String($0.1) }
    conditions = (settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS") + defined).filter(Self.isName)
    isolatesToMainActor = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"

    func features(_ all: [String: String], areOn: Bool) -> [String] {
      all.filter { areOn || settings["SWIFT_UPCOMING_FEATURE_" + $0.key] == "YES" }.values.sorted()
    }
    upcomingFeatures =
      features(Self.featuresOfSwift6, areOn: settings["SWIFT_VERSION"]?.hasPrefix("6") == true)
      + features(Self.approachableFeatures, areOn: settings["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES")
  }

  package var compilerFlags: [String] {
    ["-swift-version", "5", "-enable-bare-slash-regex", "-module-name", moduleName]
      + (["DEBUG"] + conditions).flatMap { ["-D", $0] }
      + upcomingFeatures.flatMap { ["-enable-upcoming-feature", $0] }
      + (isolatesToMainActor ? ["-default-isolation", "MainActor"] : [])
  }

  private static func isName(_ text: String) -> Bool { text.wholeMatch(of: /[A-Za-z_][A-Za-z0-9_]*/) != nil }
}
