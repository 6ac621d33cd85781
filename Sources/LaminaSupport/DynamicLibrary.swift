/// A system library that is opened on first use, so that building Lamina does not need it.
package struct DynamicLibrary: @unchecked Sendable {
  private let handle: UnsafeMutableRawPointer
  private let name: String

  /// `name` is as in `-lname`; `package` is the Debian package, for the error. `LAMINA_WITHOUT` lists names to treat as
  /// absent, which shows what a bare machine would do.
  package init(_ name: String, versions: [Int], package: String, neededFor purpose: String) throws {
    let files = versions.flatMap { ["lib\(name).so.\($0)", "lib\(name).\($0).dylib"] }
    let isHidden = environmentVariable("LAMINA_WITHOUT")?.split(separator: ",").contains { $0 == name } == true
    guard !isHidden, let handle = files.lazy.compactMap({ dlopen($0, RTLD_NOW | RTLD_LOCAL) }).first else {
      throw LaminaError(
        "\(purpose) needs lib\(name), which is not installed (on Debian: apt-get install \(package))", isRefusal: true)
    }
    (self.handle, self.name) = (handle, name)
  }

  /// The first of the symbols that exists, as a `@convention(c)` function.
  package func function<Function>(_ symbols: String...) throws -> Function {
    guard let address = symbols.lazy.compactMap({ dlsym(handle, $0) }).first else {
      throw LaminaError("the installed lib\(name) is too old: it has no \(symbols[0])")
    }
    return unsafeBitCast(address, to: Function.self)
  }
}

/// An object of a C library.
package typealias Handle = UnsafeMutableRawPointer?
