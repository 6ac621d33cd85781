/// Whether two values are known to be the same: by `==`, by identity, or part by part. Closures never are.
func isSame(_ first: Any, _ second: Any) -> Bool {
  guard type(of: first) == type(of: second) else { return false }
  if let first = first as? any Equatable { return first.equals(second) }
  let mirrors = (first: Mirror(reflecting: first), second: Mirror(reflecting: second))
  switch mirrors.first.displayStyle {
  case nil: return false
  case .class: return first as AnyObject === second as AnyObject
  case .enum where mirrors.first.children.isEmpty: return String(describing: first) == String(describing: second)
  default:
    return mirrors.first.children.elementsEqual(mirrors.second.children) {
      $0.label == $1.label && isSame($0.value, $1.value)
    }
  }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
