import Synchronization

/// An option that a message points the user to. It is named as Swift spells it, unless the program has other names.
package enum Control: CustomStringConvertible, Sendable {
  case limit(Limit)
  case settings
  case setting(String)
  case values
  case outsideFiles
  case deadline
  case fonts

  private static let spelling = Mutex<@Sendable (Control) -> String>({ $0.swiftName })

  /// Gives every later message of the process these names.
  package static func spell(with name: @escaping @Sendable (Control) -> String) { spelling.withLock { $0 = name } }

  package var description: String { Self.spelling.withLock { $0 }(self) }

  private var swiftName: String {
    switch self {
    case .limit(let limit): "Limits.\(String(describing: limit))"
    case .settings: "ReadOptions.settings"
    case .setting(let key): "ReadOptions.settings[\(key.quoted)]"
    case .values: "ReadOptions.values"
    case .outsideFiles: "ReadOptions.allowsOutsideFiles"
    case .deadline: "the deadline"
    case .fonts: "Font.register"
    }
  }
}
