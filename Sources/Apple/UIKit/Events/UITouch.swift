@MainActor @preconcurrency public final class UITouch: NSObject {
  public private(set) weak var view: UIView?
  private let place: CGPoint

  package init(at place: CGPoint, in view: UIView) {
    self.place = place
    self.view = view
  }

  public var tapCount: Int { 1 }

  public func location(in other: UIView?) -> CGPoint { view?.convert(place, to: other) ?? place }
}

@MainActor @preconcurrency public final class UIEvent: NSObject {}
