import LaminaOutline
import LaminaSupport

/// Tells where a name that a module cannot find would come from on a phone. One that has no origin is a mistake.
struct Origins {
  /// Those of the module's names that Lamina does not have.
  let absent: Probe
  /// The types that the module or one of its imports declares.
  let declaredTypes: Set<String>
  let declaredMembers: Set<String>

  private let target: PreviewTarget
  private let frameworks: [AppleFramework]
  /// The small ones that Lamina has for this target.
  private let builtFrameworks: [AppleFramework]
  /// Imports that are missing, and whose names are not known.
  private let strangers: Set<String>
  /// Those of them that no `canImport` guards.
  private let neededStrangers: Set<String>
  /// Those of them that every file sees.
  private let exportedStrangers: Set<String>
  private let presentNames: Set<String>
  /// Members whose spelling is taken to be right.
  private let spelledMembers: Set<String>
  private let foreignNames: [String: String]

  /// What a slip of the hand may be meant for, though the module never spells it right.
  private static let everydayNames =
    "Button Circle Color Divider ForEach Form Group HStack Image Label List Section Spacer Text Toggle VStack ZStack"
  private static let everydayMembers = """
    append black blue body bottom caption center clear contains count filter first gray green headline infinity isEmpty
    largeTitle last leading lowercased orange primary purple red secondary sorted title toggle trailing uppercased white
    yellow
    """
  /// They are no types at the top of a file, and yet are there.
  private static let innerNames: Set = ["Any", "Self", "UIViewControllerType", "UIViewType"]
  private static let thoroughFrameworks: Set = ["Charts", "SwiftData"]
  /// Modifiers that only some views have. On another view, each is a mistake.
  private static let specialModifiers: Set = [
    "fill", "interpolation", "onDelete", "onMove", "renderingMode", "resizable", "stroke", "strokeBorder", "trim",
  ]

  init(ofModule module: Int, in target: PreviewTarget) throws {
    self.target = target
    let own = target.sources[target.modules[module].files].map(\.outline)
    let visible = target.outlines(visibleIn: module)
    let pieces = visible.flatMap(\.pieces)
    declaredTypes = Set(pieces.compactMap(\.declaredType)).union(visible.flatMap(\.innerTypeNames))
    declaredMembers = Set(pieces.flatMap(\.names).map(\.rawValue))

    let missing = try ([module] + target.dependencies[module]).map(target.missingImports).reduce([], +)
    let built = try Framework.withImports(target.frameworks).map(\.name)
    builtFrameworks = (built + ["UniformTypeIdentifiers", "UserNotifications"]).compactMap(AppleFramework.named)
    frameworks = Set(missing).sorted().compactMap(AppleFramework.named) + builtFrameworks + AppleFramework.implied
    strangers = Set(missing.filter { AppleFramework.named($0) == nil })
    neededStrangers = strangers.subtracting(visible.flatMap(\.optionalModules))
    exportedStrangers = strangers.filter { name in
      pieces.contains { $0.role == .importing(module: name) && $0.names == [.implied] }
    }

    let members = Set(own.flatMap(\.usedMembers))
    spelledMembers = members.union(Self.everydayMembers.split(whereSeparator: \.isWhitespace).map(String.init))
    let words = Set(own.flatMap(\.pieces).flatMap(\.uses)).map(\.rawValue)
    let names = Set(words.filter { $0.first?.isUppercase == true && $0.last != ":" }).subtracting(Self.innerNames)
    let question = Probe(
      names: names,
      modifiers: members.intersection(frameworks.flatMap(\.modifiers)),
      environmentValues: members.intersection(frameworks.flatMap(\.environmentValues)))
    let present = try target.modules[module].importedNames.sorted().filter(Kit.has) + target.frameworks
    absent = try question.absent(importing: present)
    presentNames = names.subtracting(absent.names).union(Self.everydayNames.split(separator: " ").map(String.init))
    foreignNames = ForeignNames.all(in: target.modules[module].description.foreignSources)
  }

  /// For a type, a function or a variable that is not in scope.
  func lack(ofName name: String, inFile file: Int) -> Lack? {
    if let lack = lack(ofKnownName: name) { return lack }
    // Only Apple's Dispatch shows its C functions, with one more underscore.
    if name.hasPrefix("_dispatch_") { return Lack(name: name, origin: .partOfFramework("Foundation")) }
    guard name.first?.isUppercase == true, !Self.isSlip(name, for: presentNames.union(declaredTypes)) else {
      return nil
    }
    return strangersLack(name, inFile: file)
  }

  /// The same, without a guess that it is of a package.
  func lack(ofKnownName name: String) -> Lack? {
    guard !presentNames.contains(name) else { return nil }
    if let framework = frameworks.first(where: { $0.names.contains(name) || $0.name == name }) {
      return Lack(name, of: framework)
    }
    if let source = foreignNames[name] { return Lack(name: name, origin: .foreignSource(source)) }
    guard let framework = (frameworks + AppleFramework.imported).first(where: { $0.hasPrefix(of: name) }),
      !Self.isSlip(name, for: presentNames.union(declaredTypes).filter(framework.hasPrefix))
    else { return nil }
    return Lack(name, of: framework)
  }

  /// For a modifier that is known to be Apple's.
  func lack(ofModifier name: String) -> Lack? {
    guard absent.modifiers.contains(name) else { return nil }
    return frameworks.first { $0.modifiers.contains(name) }.map { Lack(name, of: $0) }
  }

  func lack(ofEnvironmentValue name: String) -> Lack? {
    guard absent.environmentValues.contains(name) else { return nil }
    return frameworks.first { $0.environmentValues.contains(name) }.map { Lack(name, of: $0) }
  }

  /// For a member that a type does not have.
  func lack(ofMember name: String, of type: String?, isModifier: Bool, inFile file: Int) -> Lack? {
    let ancestors = type.map(ancestors) ?? []
    let isUIKit = Self.areUIKits(ancestors)
    let isOwn = type.map(declaredTypes.contains) == true
    guard !isOwn || isUIKit || ancestors.contains("View") else { return nil }
    if let lack = lack(ofModifier: name) ?? lack(ofEnvironmentValue: name) { return lack }
    let owners = (isUIKit ? [AppleFramework.uiKit] : []) + (isOwn ? [] : [.swiftUI] + AppleFramework.underlying)
    if let framework = owners.first(where: { $0.members.contains(name) }) {
      return Lack(name: type.map { "\($0).\(name)" } ?? name, origin: .partOfFramework(framework.name))
    }
    // No list has all the members of these frameworks.
    let isUnknown = !declaredMembers.contains(name) && !Self.isSlip(name, for: spelledMembers.union(declaredMembers))
    if let type, isUnknown, !isOwn || (isUIKit && !isModifier),
      let framework = isUIKit ? .uiKit : builtFramework(with: type)
    {
      return strangersLack(name, inFile: file) ?? Lack(name: "\(type).\(name)", origin: .presumablyOf(framework.name))
    }
    let known = AppleFramework.swiftUI.modifiers.union(Self.specialModifiers)
    guard !isOwn || isModifier, !known.contains(name),
      !Self.isSlip(name, for: known.union(declaredMembers).union(spelledMembers))
    else {
      return nil
    }
    // Another file's import gives its extensions to this one too. But a picture should not hide a made-up modifier.
    return strangersLack(name, inFile: file) ?? (isModifier ? nil : lack(name, ofOneOf: neededStrangers.sorted()))
  }

  /// For a call that fits no form of some name. Lamina has only the usual forms of the services' and placeholders' names.
  func lack(ofFormOf names: Set<String>) -> Lack? {
    for name in names.subtracting(declaredTypes).sorted() {
      guard let framework = builtFramework(with: name), !Self.thoroughFrameworks.contains(framework.name) else {
        continue
      }
      return Lack(name: "this form of \(name)", origin: .presumablyOf(framework.name))
    }
    return nil
  }

  private func builtFramework(with name: String) -> AppleFramework? {
    builtFrameworks.first { $0.names.contains(name) || $0.modifiers.contains(name) || $0.hasPrefix(of: name) }
  }

  /// For a member that code within a type names by itself.
  func lack(ofInherited name: String, in type: String) -> Lack? {
    guard Self.areUIKits(ancestors(of: type)), AppleFramework.uiKit.members.contains(name) else { return nil }
    return Lack(name, of: .uiKit)
  }

  private static func areUIKits(_ types: Set<String>) -> Bool {
    types.contains { $0.contains(/^(UI|CA|CG|NS)[A-Z]/) && $0 != "NSObject" }
  }

  /// Whether it may follow any view, and so a placeholder.
  func mayModifyAnyView(_ name: String) -> Bool {
    AppleFramework.swiftUI.modifiers.contains(name) || declaredMembers.contains(name)
  }

  private func strangersLack(_ name: String, inFile file: Int) -> Lack? {
    let outline = target.sources[file].outline
    let imported = outline.importedModules.subtracting(outline.optionalModules).union(exportedStrangers)
    return lack(name, ofOneOf: strangers.intersection(imported).sorted())
  }

  private func lack(_ name: String, ofOneOf all: [String]) -> Lack? {
    let namesakes = all.filter { name.hasPrefix($0) || $0.hasPrefix(name) }
    let modules = namesakes.isEmpty ? all : namesakes
    let packages = Set(modules.map { module in target.absentPackages.first { $0.mayHave(module) } })
    if packages.count == 1, let package = packages.first ?? nil { return Lack(name: name, origin: .package(package)) }
    return modules.isEmpty ? nil : Lack(name: name, origin: .modules(modules))
  }

  /// The type, and all that the project says it inherits from.
  private func ancestors(of type: String) -> Set<String> {
    target.sources.flatMap(\.outline.types).withAncestors([type])
  }

  /// Whether one letter more, fewer or other, or two the other way round, would make it a known name.
  private static func isSlip(_ name: String, for known: Set<String>) -> Bool {
    let letters = Array(name.utf8)
    return known.contains { other in
      guard other != name, abs(other.utf8.count - letters.count) <= 1 else { return false }
      let distance = editDistance(letters, Array(other.utf8))
      return distance == 1 || (distance == 2 && letters.sorted() == other.utf8.sorted())
    }
  }
}

extension Lack {
  fileprivate init(_ name: String, of framework: AppleFramework) {
    let inKit = [
      "SwiftUI", "UIKit", "Foundation", "CoreGraphics", "QuartzCore", "UniformTypeIdentifiers", "UserNotifications",
    ]
    let isPartlyThere = inKit.contains(framework.name) || Framework.named(framework.name) != nil
    self.init(name: name, origin: isPartlyThere ? .partOfFramework(framework.name) : .framework(framework.name))
  }
}
