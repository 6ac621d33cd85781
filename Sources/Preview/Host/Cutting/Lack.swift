import LaminaProjects

/// Something that code needs, and that is not there through no fault of the code's.
struct Lack: Hashable, CustomStringConvertible {
  enum Origin: Hashable {
    /// Lamina has other parts of it.
    case partOfFramework(String)
    /// The same, though no list of names tells that Apple's has it.
    case presumablyOf(String)
    case framework(String)
    case package(PackageReference)
    /// One of these, of which nothing is known.
    case modules([String])
    /// A file that is not Swift, or that Xcode generates Swift from.
    case foreignSource(String)
    case objectiveC
    case macro
    case storyboard
  }

  let name: String
  let origin: Origin

  var description: String {
    switch origin {
    case .partOfFramework(let framework): "\(name), which Apple's \(framework) has and Lamina lacks"
    case .presumablyOf(let framework): "\(name), which is taken to be of Apple's \(framework), and which Lamina lacks"
    case .framework(let framework): "\(name), of Apple's \(framework), which Lamina lacks"
    case .package(let package): "\(name), of the package \(package.name), which is not checked out; \(package.advice)"
    case .modules(let names):
      "\(name), which is taken to be of \(Self.either(of: names)), and there is no such module here"
    case .foreignSource(let file): "\(name), of \(file), which Lamina does not compile"
    case .objectiveC: "\(name), and so Objective-C, which Linux lacks"
    case .macro: "\(name), a macro whose plug-in Lamina does not run"
    case .storyboard: "the views of \(name), which Lamina does not load"
    }
  }

  private static func either(of modules: [String]) -> String {
    (modules.count > 3 ? modules.prefix(2) + ["another import"] : modules).joined(separator: " or ")
  }

  /// The label and the description, as the arguments of what stands for cut-out code.
  var arguments: String {
    let label =
      switch origin {
      case .framework(let framework): "\(name) (\(framework))"
      case .package(let package): "\(name) (\(package.name))"
      default: name
      }
    return "\(label.debugDescription), \(description.debugDescription)"
  }
}

extension PackageReference {
  /// How to get it.
  var advice: String {
    guard case .remote(let address) = location else { return "" }
    // The address is the project's word, and an agent may well run this as it stands.
    guard address.wholeMatch(of: /(https?:\/\/|ssh:\/\/|git@)[\w.@:\/~+-]+/) != nil else {
      return "put it in a folder, and name that with --packages"
    }
    return "run `git clone \(address) packages/\(name)`, and add `--packages packages`"
  }
}
