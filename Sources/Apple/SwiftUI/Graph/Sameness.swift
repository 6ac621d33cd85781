/// Whether two values are known to be the same: by `==`, by identity, or part by part.
///
/// Closures cannot be compared. If they count, values that hold one are never the same.
func isSame(_ first: Any, _ second: Any, closuresCount: Bool = true) -> Bool {
  guard type(of: first) == type(of: second) else { return false }
  if let first = first as? any Equatable { return first.equals(second) }
  if let first = first as? any Recognizable, first.recognizes(second) { return true }
  let mirror = Mirror(reflecting: first)
  switch mirror.displayStyle {
  case nil:
    if let type = first as? Any.Type { return type == second as? Any.Type }
    return !closuresCount
  case .class:
    return first as AnyObject === second as AnyObject
  case .enum where mirror.children.isEmpty:
    return String(describing: first) == String(describing: second)
  default:
    return mirror.children.elementsEqual(Mirror(reflecting: second).children) {
      $0.label == $1.label && isSame($0.value, $1.value, closuresCount: closuresCount)
    }
  }
}

/// A value that can tell its like without comparing its parts, which may be closures, or many.
protocol Recognizable {
  func isKnownToBe(_ other: Self) -> Bool
}

extension Array: Recognizable {
  func isKnownToBe(_ other: Self) -> Bool { span.isIdentical(to: other.span) }
}

extension Recognizable {
  fileprivate func recognizes(_ other: Any) -> Bool { (other as? Self).map(isKnownToBe) == true }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
