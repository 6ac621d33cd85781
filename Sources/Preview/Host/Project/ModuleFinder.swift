import LaminaProjects
import LaminaSupport

/// Finds the targets that imports name. A package is read only when a name is not found without it.
final class ModuleFinder {
  /// The remote packages that are not checked out, as far as they have been met.
  private(set) var absent: [PackageReference] = []

  private let reader: ProjectReader
  private var targets: [TargetDescription]
  /// Each with the bounds of what named it.
  private var unread: [(package: PackageReference, bounds: String)]
  private var seen: Set<String> = []
  private let checkouts: [(name: String, path: String)]

  init(in workspace: Neighbourhood, reader: ProjectReader) {
    self.reader = reader
    targets = workspace.targets
    unread = workspace.packages.map { ($0, workspace.bounds) }
    let usual = Self.usualCheckouts(in: workspace.bounds, near: reader.options.inputs).flatMap(LooseFiles.children)
      .filter { Files.canonical($0).map { Files.lies($0, in: workspace.bounds) } == true }
    let given = reader.options.packages.flatMap { [Files.canonical($0) ?? $0] + LooseFiles.children(of: $0).sorted() }
    checkouts = (given + usual.sorted()).filter(SwiftPackage.isPackage).map {
      (Files.name(of: $0), Files.canonical($0) ?? $0)
    }
  }

  func target(named name: String) throws -> TargetDescription? {
    while true {
      let found = targets.filter { $0.kind == .library && [$0.name, $0.language.moduleName].contains(name) }
      if let target = found.first(where: \.runsOnIOS) ?? found.first { return target }
      guard try readPackage(thatMayHave: name) else { return nil }
    }
  }

  /// Those that are the project's own.
  func localLibraries() throws -> [TargetDescription] {
    repeat {
      unread.removeAll { if case .remote = $0.package.location { true } else { false } }
    } while try !unread.isEmpty && readPackage(thatMayHave: "")
    return targets.filter { $0.kind == .library && !$0.isPod }
  }

  /// Tells whether one was left to read.
  private func readPackage(thatMayHave module: String) throws -> Bool {
    // Nothing may name a package that loose files import.
    if unread.isEmpty, let checkout = checkouts.first(where: { $0.name == module && !seen.contains($0.path) })?.path {
      unread = [(PackageReference(.folder(checkout)), checkout)]
    }
    guard !unread.isEmpty else { return false }
    let (reference, bounds) = unread.remove(at: unread.firstIndex { $0.package.mayHave(module) } ?? 0)
    guard let folder = try folder(of: reference, within: bounds), seen.insert(folder).inserted else { return true }
    do {
      let ownBounds = Files.lies(folder, in: bounds) ? bounds : folder
      let package = try reader.package(at: folder, within: ownBounds)
      targets += package.targets.map { target in
        var target = target
        if case .remote = reference.location { target.isRemote = true }
        return target
      }
      unread += package.packages.map { ($0, ownBounds) }
    } catch {
      try reader.warn("\(error); it is passed over")
    }
    return true
  }

  private func folder(of package: PackageReference, within bounds: String) throws -> String? {
    let checkout = checkouts.first { $0.name.lowercased() == package.name.lowercased() }?.path
    guard case .folder(let path) = package.location else {
      if checkout == nil, !absent.contains(where: { $0.name == package.name }) { absent.append(package) }
      return checkout
    }
    let real = Files.canonical(path).flatMap { SwiftPackage.isPackage($0) ? $0 : nil }
    if let folder = real.flatMap({ Files.lies($0, in: bounds) ? $0 : nil }) ?? checkout { return folder }
    let fault = real == nil ? "is not there" : "lies outside the project's repository; --packages lets it in"
    try reader.warn("the package \(path) \(fault)")
    return nil
  }

  /// Where SwiftPM and `xcodebuild` put packages within a project.
  private static func usualCheckouts(in bounds: String, near inputs: [String]) -> [String] {
    let folders = inputs.flatMap(LooseFiles.foldersUp).filter { Files.lies($0, in: bounds) } + [bounds]
    return folders.flatMap { folder in
      let derived = [folder, folder + "/DerivedData"] + LooseFiles.children(of: folder + "/DerivedData")
      return [folder + "/.build/checkouts"] + derived.map { $0 + "/SourcePackages/checkouts" }
    }
  }
}

extension PackageReference {
  /// By the names alone: `swift-markdown-ui` may have `MarkdownUI`.
  func mayHave(_ module: String) -> Bool {
    let letters = name.lowercased().filter(\.isLetter)
    let wanted = module.lowercased().filter(\.isLetter)
    return products.contains(module) || letters.contains(wanted) || wanted.contains(letters)
  }
}
