// swift-tools-version: 6.2
import CompilerPluginSupport
import PackageDescription

// Checking for overlapping access at run time would cost a call for every use of a class's property.
let unchecked: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"])]
// Unoptimised, the inner loops are a thousand times slower, so they are optimised in debug builds too.
let hot: [SwiftSetting] = [.unsafeFlags(["-O"], .when(configuration: .debug))] + unchecked
let builtin: [SwiftSetting] = [.enableExperimentalFeature("BuiltinModule")]
// The kernels use pointers and wrapping arithmetic, so the only checks left would be those of loop counters.
let kernel: [SwiftSetting] = [.unsafeFlags(["-Ounchecked"])] + builtin
// Other processors ignore these flags, and never choose this copy. If a toolchain ignores them on x86, ccpu.h warns.
let avx2: [SwiftSetting] = [
  .unsafeFlags(["-Xcc", "-Qunused-arguments", "-Xcc", "-Xarch_x86_64", "-Xcc", "-march=haswell"]),
  .unsafeFlags(["-Xcc", "-DLAMINA_WANTS_AVX2"]), .define("AVX2"),
]
// macOS has no libpng of its own, and its compiler does not look where Homebrew and MacPorts put it.
let prefixes = ["/opt/homebrew", "/usr/local", "/opt/local"]
let macOS = BuildSettingCondition.when(platforms: [.macOS])

let package = Package(
  name: "Lamina",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "Lamina", targets: ["Lamina"]),
    .library(name: "LaminaTesting", targets: ["LaminaTesting"]),
    .executable(name: "lamina", targets: ["LaminaCLI"]),
  ],
  targets: [
    .target(name: "CCPU"),
    .target(
      name: "CPNG", cSettings: [.unsafeFlags(prefixes.map { "-I\($0)/include" }, macOS)],
      linkerSettings: [.linkedLibrary("png"), .linkedLibrary("z"), .unsafeFlags(prefixes.map { "-L\($0)/lib" }, macOS)]),
    .target(
      name: "LaminaSupport", dependencies: ["CCPU"], swiftSettings: hot,
      linkerSettings: [.linkedLibrary("iconv", macOS)]),
    .target(name: "LaminaGeometry", dependencies: ["LaminaSupport"], swiftSettings: hot + builtin),
    .target(name: "LaminaPaint", dependencies: ["LaminaGeometry"], swiftSettings: hot),
    .target(name: "LaminaKernelInterface", dependencies: ["LaminaPaint"], swiftSettings: hot),
    .target(name: "LaminaKernels", dependencies: ["CCPU", "LaminaKernelInterface"], swiftSettings: kernel),
    .target(name: "LaminaKernelsAVX2", dependencies: ["CCPU", "LaminaKernelInterface"], swiftSettings: kernel + avx2),
    .target(
      name: "LaminaRaster", dependencies: ["LaminaGeometry", "LaminaKernels", "LaminaKernelsAVX2"], swiftSettings: hot),
    .target(name: "LaminaCodecs", dependencies: ["CPNG", "LaminaRaster"], swiftSettings: hot),
    .target(name: "LaminaText", dependencies: ["LaminaGeometry"]),
    .target(name: "LaminaLayers", dependencies: ["LaminaCodecs", "LaminaText"], swiftSettings: hot),
    .target(name: "LaminaLowering", dependencies: ["LaminaLayers"], swiftSettings: hot),
    .target(name: "LaminaLayout", dependencies: ["LaminaGeometry"]),
    .target(name: "LaminaImport", dependencies: ["LaminaLayers", "LaminaLayout"], swiftSettings: unchecked),
    .target(name: "Lamina", dependencies: ["LaminaImport", "LaminaLayout", "LaminaLowering"]),
    .target(name: "LaminaTesting", dependencies: ["Lamina"]),
    // With no access to the package's insides, the demos prove that the public API is enough.
    .target(name: "LaminaDemos", dependencies: ["Lamina"], packageAccess: false),
    .target(name: "LaminaCommand", dependencies: ["Lamina"]),
    .executableTarget(name: "LaminaCLI", dependencies: ["LaminaCommand", "LaminaDemos"]),
    .testTarget(
      name: "LaminaTests", dependencies: ["LaminaTesting", "LaminaDemos", "LaminaCLI"],
      exclude: ["Libraries/same_abi.h", "Snapshots/__Snapshots__", "Stored"]),
  ]
)

// Apple's systems have modules of these names already.
#if os(Linux)
  let appleModules = ["SwiftUI", "UIKit", "QuartzCore", "CoreGraphics", "Combine"]
  let testingOverlays = ["_Testing_UIKit", "_Testing_CoreGraphics"]
  package.products += [
    .library(name: "LaminaSwiftUI", targets: appleModules),
    .library(name: "LaminaUITesting", targets: ["LaminaUITesting"] + testingOverlays),
    .executable(name: "lamina-preview", targets: ["LaminaPreviewHost"]),
  ]
  package.targets += appleModules.map {
    .target(name: $0, dependencies: ["LaminaUI"], path: "Sources/AppleModules/\($0)")
  }
  package.targets += testingOverlays.map { .target(name: $0, path: "Sources/AppleModules/\($0)") }
  package.targets += [
    .macro(name: "LaminaMacros"),
    .target(name: "LaminaUI", dependencies: ["Lamina", "LaminaMacros"]),
    .target(name: "LaminaUITesting", dependencies: ["LaminaTesting", "LaminaUI"]),
    .target(name: "LaminaPreviewRuntime", dependencies: ["LaminaUI"]),
    .target(name: "CPreview"),
    // The libraries that it loads take the modules' code from it.
    .executableTarget(
      name: "LaminaPreviewHost",
      dependencies: ["CPreview", "LaminaCommand", "LaminaPreviewRuntime"] + appleModules.map { .target(name: $0) },
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
    .testTarget(
      name: "LaminaUITests",
      dependencies: ["LaminaUITesting"] + (appleModules + testingOverlays).map { .target(name: $0) },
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
