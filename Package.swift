// swift-tools-version: 6.2
import CompilerPluginSupport
import PackageDescription

#if os(Linux)
  import Glibc
#endif

// Checking for overlapping access at run time would cost a call for every use of a class's property.
let unchecked: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"])]
// Unoptimised, the inner loops are a thousand times slower, so they are optimised in debug builds too.
let hot: [SwiftSetting] = [.unsafeFlags(["-O"], .when(configuration: .debug))] + unchecked
let builtin: [SwiftSetting] = [.enableExperimentalFeature("BuiltinModule")]
// The kernels use pointers and wrapping arithmetic, so the only checks left would be those of loop counters.
let kernel: [SwiftSetting] = [.unsafeFlags(["-Ounchecked"])] + builtin
// Other processors ignore these flags, and never choose these copies. If a toolchain ignores them on x86, ccpu.h warns.
func x86(_ processor: String, named name: String) -> [SwiftSetting] {
  [
    .unsafeFlags(["-Xcc", "-Qunused-arguments", "-Xcc", "-Xarch_x86_64", "-Xcc", "-march=" + processor]),
    .unsafeFlags(["-Xcc", "-DLAMINA_WANTS_AVX2"]), .define(name),
  ]
}
// macOS has no libpng of its own, and its compiler does not look where Homebrew and MacPorts put it.
let prefixes = ["/opt/homebrew", "/usr/local", "/opt/local"]
let macOS = BuildSettingCondition.when(platforms: [.macOS])

extension Target {
  /// A module of the renderer, which is named after its folder.
  static func renderer(_ folder: String, on dependencies: [Dependency], _ settings: [SwiftSetting] = []) -> Target {
    .target(
      name: "Lamina" + folder, dependencies: dependencies, path: "Sources/Renderer/" + folder, swiftSettings: settings)
  }

  /// A module that has the name of one of Apple's.
  static func apple(_ name: String, on dependencies: [Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/Apple/" + name)
  }

  /// One that `lamina preview` compiles only for a project that imports it. It has only the others' public API.
  static func framework(_ name: String, on dependencies: [Dependency]) -> Target {
    .target(name: name, dependencies: dependencies, path: "Sources/Apple/Frameworks/" + name, packageAccess: false)
  }
}

let package = Package(
  name: "Lamina",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "Lamina", targets: ["Lamina"]),
    .library(name: "LaminaTesting", targets: ["LaminaTesting"]),
    .executable(name: "lamina", targets: ["LaminaCLI"]),
  ],
  targets: [
    .target(name: "CCPU", path: "Sources/Renderer/CCPU"),
    .target(
      name: "CPNG", path: "Sources/Renderer/CPNG", cSettings: [.unsafeFlags(prefixes.map { "-I\($0)/include" }, macOS)],
      linkerSettings: [.linkedLibrary("png"), .linkedLibrary("z"), .unsafeFlags(prefixes.map { "-L\($0)/lib" }, macOS)]),
    .target(
      name: "LaminaSupport", dependencies: ["CCPU"], path: "Sources/Renderer/Support", swiftSettings: hot,
      linkerSettings: [.linkedLibrary("iconv", macOS)]),
    .renderer("Geometry", on: ["LaminaSupport"], hot + builtin),
    .renderer("Paint", on: ["LaminaGeometry"], hot),
    .renderer("KernelInterface", on: ["LaminaPaint"], hot),
    .renderer("Kernels", on: ["CCPU", "LaminaKernelInterface"], kernel),
    .renderer("KernelsAVX2", on: ["CCPU", "LaminaKernelInterface"], kernel + x86("haswell", named: "AVX2")),
    .renderer("KernelsAVX512", on: ["CCPU", "LaminaKernelInterface"], kernel + x86("x86-64-v4", named: "AVX512")),
    .renderer("Raster", on: ["LaminaKernelInterface"], hot),
    .renderer("Codecs", on: ["CPNG", "LaminaRaster"], hot),
    .renderer("Text", on: ["LaminaGeometry"]),
    .renderer("Layers", on: ["LaminaCodecs", "LaminaText"], hot),
    .renderer("Lowering", on: ["LaminaLayers"], hot),
    .renderer("Layout", on: ["LaminaGeometry"]),
    .renderer("Import", on: ["LaminaLayers", "LaminaLayout"], unchecked),
    .target(
      name: "Lamina",
      dependencies: ["LaminaImport", "LaminaKernels", "LaminaKernelsAVX2", "LaminaKernelsAVX512", "LaminaLowering"]),
    .target(name: "LaminaTesting", dependencies: ["Lamina"]),
    // With no access to the package's insides, the demos prove that the public API is enough.
    .target(name: "LaminaDemos", dependencies: ["Lamina"], path: "Sources/Command/Demos", packageAccess: false),
    .target(name: "LaminaDevices", dependencies: ["LaminaGeometry"], path: "Sources/Apple/Devices"),
    .target(name: "LaminaCommand", dependencies: ["Lamina", "LaminaDevices"], path: "Sources/Command/Shared"),
    .executableTarget(name: "LaminaCLI", dependencies: ["LaminaCommand", "LaminaDemos"], path: "Sources/Command/CLI"),
    .testTarget(
      name: "LaminaTests", dependencies: ["LaminaTesting", "LaminaDemos", "LaminaCLI"],
      exclude: ["Libraries/same_abi.h", "Snapshots/__Snapshots__", "Stored"]),
  ]
)

// Apple's systems have modules of these names already.
#if os(Linux)
  /// Where the toolchain keeps its own SwiftSyntax, which spares every user a build of that package. The library that
  /// runs this manifest is from the same toolchain, whatever proxy has started SwiftPM.
  func hostLibraryFolder() -> String {
    let manifestLibrary = "/pm/ManifestAPI/libPackageDescription.so"
    var mappings = [UInt8]()
    if let file = fopen("/proc/self/maps", "r") {
      while let byte = UInt8(exactly: fgetc(file)) { mappings.append(byte) }
      fclose(file)
    }
    let lines = String(decoding: mappings, as: UTF8.self).split(separator: "\n")
    guard let line = lines.first(where: { $0.hasSuffix(manifestLibrary) }) else { return "/usr/lib/swift/host" }
    return line.drop { $0 != "/" }.dropLast(manifestLibrary.count) + "/host"
  }

  let host = hostLibraryFolder()
  let importsSyntax: [SwiftSetting] = [.unsafeFlags(["-I", host])]
  let linksSyntax: [LinkerSetting] = [.unsafeFlags(["-L", host, "-Xlinker", "-rpath", "-Xlinker", host])]

  let appleModules = [
    "SwiftUI", "UIKit", "QuartzCore", "CoreGraphics", "Combine", "UniformTypeIdentifiers", "UserNotifications",
  ]
  let testingOverlays = ["_Testing_UIKit", "_Testing_CoreGraphics"]
  package.products += [
    .library(name: "LaminaSwiftUI", targets: appleModules),
    .library(name: "LaminaUITesting", targets: ["LaminaUITesting"] + testingOverlays),
    .executable(name: "lamina-preview", targets: ["LaminaPreviewHost"]),
    .executable(name: "lamina-parser", targets: ["LaminaParser"]),
  ]
  // Network and Security are left to `lamina preview`: users have targets of these names, and SwiftPM allows no second.
  let frameworks: [Target] =
    ["CoreHaptics", "CoreLocation", "WatchConnectivity", "os", "simd"].map { .framework($0, on: []) }
    + ["HealthKit", "LocalAuthentication"].map { .framework($0, on: ["LaminaFoundation"]) }
    + ["AVFoundation", "SafariServices"].map { .framework($0, on: ["UIKit"]) }
    + ["Charts", "CoreData", "StoreKit", "SwiftData", "TipKit", "WebKit", "WidgetKit"].map {
      .framework($0, on: ["SwiftUI"])
    }
    + [
      .framework("AVKit", on: ["AVFoundation", "SwiftUI"]), .framework("MapKit", on: ["CoreLocation", "SwiftUI"]),
      .framework("OSLog", on: ["os"]), .framework("Photos", on: ["AVFoundation"]),
      .framework("PhotosUI", on: ["Photos", "SwiftUI"]),
    ]
  package.products += frameworks.map { .library(name: "Lamina" + $0.name, targets: [$0.name]) }
  package.targets += frameworks + testingOverlays.map { .target(name: $0, path: "Sources/Apple/TestingOverlays/\($0)") }
  package.targets += [
    .apple("CTime", on: []),
    .apple("CSteadyHashing", on: []),
    .target(name: "LaminaTime", dependencies: ["CTime"], path: "Sources/Apple/Time"),

    .apple("Combine", on: []),
    .apple("UniformTypeIdentifiers", on: []),
    .apple("UserNotifications", on: []),

    .macro(
      name: "LaminaMacros", path: "Sources/Apple/Macros", swiftSettings: importsSyntax, linkerSettings: linksSyntax),

    .target(
      name: "LaminaRuntime", dependencies: ["Lamina", "LaminaDevices", "LaminaTime"], path: "Sources/Apple/Runtime"),
    .target(name: "LaminaFoundation", dependencies: ["LaminaRuntime"], path: "Sources/Apple/Foundation"),
    .apple("CoreGraphics", on: ["LaminaFoundation", "LaminaRuntime"]),
    .apple("QuartzCore", on: ["CoreGraphics"]),
    .apple("UIKit", on: ["QuartzCore", "UserNotifications"]),
    .apple("SwiftUI", on: ["Combine", "UIKit", "UniformTypeIdentifiers", "LaminaMacros"]),

    .target(
      name: "LaminaUITesting", dependencies: ["CSteadyHashing", "LaminaTesting", "SwiftUI"],
      path: "Sources/Apple/Testing"),

    .target(
      name: "LaminaPrelude", dependencies: ["Combine", "CoreGraphics", "LaminaFoundation", "LaminaRuntime"],
      path: "Sources/Preview/Prelude"
    ),
    .target(name: "CPreview", dependencies: ["CTime"], path: "Sources/Preview/CPreview"),
    .target(name: "LaminaOutline", path: "Sources/Preview/Outline"),
    .executableTarget(
      name: "LaminaParser", dependencies: ["LaminaOutline"], path: "Sources/Preview/Parser",
      swiftSettings: importsSyntax, linkerSettings: linksSyntax),
    .target(
      name: "LaminaProjects", dependencies: ["LaminaOutline", "LaminaRuntime"], path: "Sources/Preview/Projects"),
    .testTarget(name: "LaminaProjectsTests", dependencies: ["LaminaProjects"]),
    .testTarget(name: "LaminaParserTests", dependencies: ["LaminaParser"], swiftSettings: importsSyntax),
    // The libraries that it loads take the modules' code from it.
    .executableTarget(
      name: "LaminaPreviewHost",
      dependencies: ["CPreview", "LaminaCommand", "LaminaOutline", "LaminaPrelude", "LaminaProjects"]
        + appleModules.map { .target(name: $0) },
      path: "Sources/Preview/Host", linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

    .testTarget(
      name: "LaminaUITests",
      dependencies: ["LaminaUITesting"]
        + (appleModules + frameworks.map(\.name) + testingOverlays).map { .target(name: $0) },
      exclude: ["Screens/__Snapshots__"]),
  ]
#endif

// This program needs libFuzzer, so it links only as `scripts/fuzz` builds it.
if Context.environment["LAMINA_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "LaminaFuzz", dependencies: ["Lamina"], path: "Tests/LaminaFuzz", exclude: ["Seeds", "numbers.dict"],
      swiftSettings: [.unsafeFlags(["-parse-as-library"])]))
}

extension Target {
  /// Whether `lamina` itself does without it.
  var isForPreviews: Bool {
    guard type != .test else { return name != "LaminaTests" }
    return name != "LaminaDevices" && ["Sources/Apple/", "Sources/Preview/"].contains { path?.hasPrefix($0) == true }
  }

  var isInC: Bool { ["CCPU", "CPNG", "CPreview", "CSteadyHashing", "CTime"].contains(name) }
}

// For tests of the renderer alone, which then take half as long to build.
if Context.environment["LAMINA_RENDERER_ONLY"] != nil {
  package.targets.removeAll(where: \.isForPreviews)
  package.products.removeAll { !["Lamina", "LaminaTesting", "lamina"].contains($0.name) }
}

// Tables of lines are enough for a backtrace or a profile, and are quicker to make. `PreviewKit` asks for a quick kit.
let isQuickKit = Context.environment["LAMINA_QUICK_KIT"] != nil
let unoptimised = ["-Onone", "-no-whole-module-optimization", "-enable-batch-mode", "-Xfrontend", "-gline-tables-only"]
for target in package.targets where !target.isInC {
  let flags = isQuickKit && target.isForPreviews ? unoptimised : ["-Xfrontend", "-gline-tables-only"]
  target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(flags, .when(configuration: .release))]
}

// SwiftPM builds a module again only if one that it names has changed. So each names all that lie beneath it, or after an
// update it could keep the old layout of a type from further down.
var namesBeneath: [String: Set<String>] = [:]

@MainActor func dependencies(of target: Target) -> [Target] {
  target.dependencies.compactMap { dependency in
    switch dependency {
    case .targetItem(let name, _), .byNameItem(let name, _): package.targets.first { $0.name == name }
    default: nil
    }
  }
}

/// Without macros, since a test that names one is built as a tool.
@MainActor func names(beneath target: Target) -> Set<String> {
  if let known = namesBeneath[target.name] { return known }
  let found = Set(dependencies(of: target).filter { $0.type != .macro }.flatMap { [$0.name] + names(beneath: $0) })
  namesBeneath[target.name] = found
  return found
}

for target in package.targets {
  let unnamed = names(beneath: target).subtracting(dependencies(of: target).map(\.name))
  target.dependencies += unnamed.sorted().map { .target(name: $0) }
}
