// Objective-C can make an object of any class that it is given, and programs rely on that: they register the classes of
// their cells. Swift only does it through a required initializer, and programs do not mark theirs so.
//
// But a convenience initializer takes its class as an argument, and finds that class's designated one at run time. So it is
// called here as if on a final class, with the real class in that one's place.

extension UIView {
  @inline(never) fileprivate convenience init(byOwnInitializerWith frame: CGRect) { self.init(frame: frame) }

  /// By the class's own `init(frame:)`.
  static func madeDynamically(frame: CGRect = .zero) -> UIView { FinalView.make(self, frame) }
}

extension UITableViewCell {
  @inline(never) fileprivate convenience init(byOwnInitializerAs identifier: String) {
    self.init(style: .default, reuseIdentifier: identifier)
  }

  static func madeDynamically(reuseIdentifier: String) -> UITableViewCell { FinalCell.make(self, reuseIdentifier) }
}

extension UITableViewHeaderFooterView {
  @inline(never) fileprivate convenience init(byOwnInitializerAs identifier: String) {
    self.init(reuseIdentifier: identifier)
  }

  static func madeDynamically(reuseIdentifier: String) -> UITableViewHeaderFooterView {
    FinalCaption.make(self, reuseIdentifier)
  }
}

// Optimised, these would trust the class that they are told of.

private final class FinalView: UIView {
  @_optimize(none) @inline(never) static func make(_ type: UIView.Type, _ frame: CGRect) -> UIView {
    unsafeBitCast(type, to: FinalView.Type.self).init(byOwnInitializerWith: frame)
  }
}

private final class FinalCell: UITableViewCell {
  @_optimize(none) @inline(never) static func make(_ type: UITableViewCell.Type, _ identifier: String)
    -> UITableViewCell
  {
    unsafeBitCast(type, to: FinalCell.Type.self).init(byOwnInitializerAs: identifier)
  }
}

private final class FinalCaption: UITableViewHeaderFooterView {
  @_optimize(none) @inline(never)
  static func make(_ type: UITableViewHeaderFooterView.Type, _ identifier: String) -> UITableViewHeaderFooterView {
    unsafeBitCast(type, to: FinalCaption.Type.self).init(byOwnInitializerAs: identifier)
  }
}
