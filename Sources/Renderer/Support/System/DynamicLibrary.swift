/// The functions of a system library that is opened on first use, so that building Lamina does not need it. Their
/// types are written by hand, and `SystemLibraryTests` holds them against the library's own headers.
package protocol SystemLibrary: Sendable {
  static var source: DynamicLibrary.Source { get }
  init(_ library: DynamicLibrary) throws
}

extension SystemLibrary {
  package static func load() -> Result<Self, any Error> { Result { try Self(DynamicLibrary(source)) } }
}

/// A shared library, open for good.
package final class DynamicLibrary {
  package struct Source: Sendable {
    /// As in `-lname`.
    package let name: String
    /// If there are several, each is a library of its own whose symbols end in its number, as ICU's do.
    let versions: ClosedRange<Int>
    /// How to install it, and what for: both go into the error.
    let package, purpose: String

    package init(_ name: String, version: Int, package: String, neededFor purpose: String) {
      self.init(name, versions: version...version, package: package, neededFor: purpose)
    }

    package init(_ name: String, versions: ClosedRange<Int>, package: String, neededFor purpose: String) {
      self.name = name
      self.versions = versions
      self.package = package
      self.purpose = purpose
    }

    fileprivate func open() -> (handle: UnsafeMutableRawPointer, suffix: String)? {
      for version in versions.reversed() {
        for file in files(version: version) {
          if let handle = dlopen(file, RTLD_NOW | RTLD_LOCAL) {
            return (handle, versions.count > 1 ? "_\(version)" : "")
          }
        }
      }
      return nil
    }

    private func files(version: Int) -> [String] {
      #if canImport(Darwin)
        // The loader does not look in Homebrew's or MacPorts' folders by itself.
        ["", "/opt/homebrew/lib/", "/usr/local/lib/", "/opt/local/lib/"].map { "\($0)lib\(name).\(version).dylib" }
      #else
        ["lib\(name).so.\(version)"]
      #endif
    }
  }

  private let handle: UnsafeMutableRawPointer
  private let name, suffix: String
  /// Each function that has been asked for, and the type that it was taken to have.
  package private(set) var bindings: [(symbol: String, type: Any.Type)] = []

  /// `LAMINA_WITHOUT` lists names to treat as absent, which shows what a bare machine would do.
  package init(_ source: Source) throws {
    let isHidden = environmentVariable("LAMINA_WITHOUT")?.split(separator: ",").contains { $0 == source.name } == true
    guard !isHidden, let (handle, suffix) = source.open() else {
      throw LaminaError(
        "\(source.purpose) needs lib\(source.name), which is not installed"
          + " (on Debian: apt-get install \(source.package))", kind: .missingDependency)
    }
    self.handle = handle
    self.suffix = suffix
    name = source.name
  }

  /// The first of the symbols that exists, as a `@convention(c)` function.
  package func function<Function>(_ symbols: String...) throws -> Function {
    for symbol in symbols.map({ $0 + suffix }) {
      guard let address = dlsym(handle, symbol) else { continue }
      bindings.append((symbol, Function.self))
      return unsafeBitCast(address, to: Function.self)
    }
    throw LaminaError("the installed lib\(name) is too old: it has no \(symbols[0])", kind: .missingDependency)
  }
}

/// An object of a C library.
package typealias Handle = UnsafeMutableRawPointer?
