@_exported import Foundation

public struct UTType: Hashable, Codable, CustomStringConvertible, Sendable {
  public let identifier: String
  private var parents: [UTType] = []
  private var endings: [String] = []
  public private(set) var preferredMIMEType: String?

  private static let dynamicPrefix = "dyn."

  init(system identifier: String, _ parents: [UTType] = [], endings: [String] = [], mimeType: String? = nil) {
    self.identifier = identifier
    self.parents = parents
    self.endings = endings
    preferredMIMEType = mimeType
  }

  public init?(_ identifier: String) {
    guard let known = Self.system.first(where: { $0.identifier == identifier }) else { return nil }
    self = known
  }

  public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) {
    self = UTType(identifier) ?? UTType(system: identifier, [parent ?? .data])
  }

  public init(importedAs identifier: String, conformingTo parent: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parent)
  }

  /// As on a phone, an ending that no type has gets one of its own.
  public init?(filenameExtension: String, conformingTo parent: UTType = .data) {
    let ending = filenameExtension.lowercased()
    guard !ending.isEmpty else { return nil }
    self =
      Self.system.first { $0.endings.contains(ending) && $0.conforms(to: parent) }
      ?? UTType(system: Self.dynamicPrefix + ending, [parent], endings: [ending])
  }

  public init?(mimeType: String, conformingTo parent: UTType = .data) {
    let name = mimeType.lowercased()
    self =
      Self.system.first { $0.preferredMIMEType == name && $0.conforms(to: parent) }
      ?? UTType(system: Self.dynamicPrefix + name, [parent], mimeType: name)
  }

  public var description: String { identifier }
  public var preferredFilenameExtension: String? { endings.first }
  public var isDynamic: Bool { identifier.hasPrefix(Self.dynamicPrefix) }
  public var isDeclared: Bool { !isDynamic }
  public var supertypes: Set<UTType> { Set(parents + parents.flatMap(\.supertypes)) }

  public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
  public func isSubtype(of type: UTType) -> Bool { supertypes.contains(type) }
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

  public static func == (a: Self, b: Self) -> Bool { a.identifier == b.identifier }
  public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
}

extension URL {
  public func appendingPathExtension(for type: UTType) -> URL {
    UTType(filenameExtension: pathExtension) == type
      ? self : appendingPathExtension(type.preferredFilenameExtension ?? "")
  }

  public func appendingPathComponent(_ name: String, conformingTo type: UTType) -> URL {
    appendingPathComponent(name).appendingPathExtension(for: type)
  }
}
