import LaminaSupport

/// A package that a project or another package depends on.
package struct PackageReference: Hashable, Sendable {
  package enum Location: Hashable, Sendable {
    case folder(String)
    case remote(String)
  }

  package let location: Location
  /// Those that are known to be used. Most have a module of the same name.
  package let products: [String]

  package init(_ location: Location, products: [String] = []) {
    self.location = location
    self.products = products
  }

  /// What a checkout's folder is called. SwiftPM takes no notice of its case.
  package var name: String {
    switch location {
    case .folder(let path): Files.name(of: path)
    case .remote(let address): Files.name(of: address).replacing(/^.*:|\.git$/, with: "")
    }
  }
}
