import LaminaSupport

/// libxml2's table of the characters that HTML 4 has names for. A Swift toolchain on Linux needs that library itself.
package struct HTMLEntities: SystemLibrary {
  private let lookUp: @convention(c) (UnsafePointer<UInt8>) -> Handle

  package static let source = DynamicLibrary.Source(
    "xml2", version: 2, package: "libxml2", neededFor: "a named character in Markdown")
  package static let shared = load()

  package init(_ library: DynamicLibrary) throws {
    lookUp = try library.function("htmlEntityLookup")
  }

  /// The name is without its "&" and ";".
  package func scalar(named name: String) -> Unicode.Scalar? {
    // The record starts with the character's number.
    lookUp(name).flatMap { Unicode.Scalar($0.load(as: UInt32.self)) }
  }
}
