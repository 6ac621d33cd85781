internal import Lamina

nonisolated public struct ContainerRelativeShape: InsettableShape {
  public init() {}

  public func path(in rect: CGRect) -> Path { ShapeContainer.concentricPath(in: rect) ?? Path(rect) }
  public func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

nonisolated extension View {
  public func containerShape(_ shape: some InsettableShape) -> some View {
    modified { outer in
      let context = outer.changingEnvironment { $0.shapeContainer = ShapeContainer(shape, within: $0.shapeContainer) }
      return context.elements(forwarding: self).replacingEach(in: outer) { content, place in
        Wrapper(content, in: place) { site in
          context.environment.shapeContainer?.frame.updateInPass(to: content.frame(at: site))
          return content.draw(at: site)
        }
      }
    }
  }
}

/// The shape that `ContainerRelativeShape` follows. It is only ever used on the main thread.
final class ShapeContainer: @unchecked Sendable {
  private let shape: any InsettableShape
  private let outer: ShapeContainer?
  /// Where it is being drawn.
  fileprivate let frame = Cell<Rect?>(nil)

  /// `path(in:)` has no environment, and any shape may ask another for its path, so the container is lent for the call.
  private static let loan = TaskLocal<(container: ShapeContainer, origin: Point)?>(wrappedValue: nil)

  fileprivate init(_ shape: any InsettableShape, within outer: ShapeContainer?) {
    self.shape = shape
    self.outer = outer
  }

  /// The paths that `body` makes are in the frame's own points.
  static func lend<Value>(_ container: ShapeContainer?, to frame: Rect, during body: () -> Value) -> Value {
    guard let container else { return body() }
    return loan.withValue((container, frame.origin), operation: body)
  }

  /// The lent container's shape, inset by as much as a rectangle lies within its nearest side.
  fileprivate static func concentricPath(in rect: CGRect) -> Path? {
    guard let (container, origin) = loan.get() else { return nil }
    let margin = CGFloat(container.margin(around: Rect(rect).offsetBy(dx: origin.x, dy: origin.y)))
    let inset: any Shape = container.shape.inset(by: margin)
    // The container's own shape may be relative to the one around it.
    return loan.withValue(container.outer.map { ($0, origin) }) {
      inset.path(in: rect.insetBy(dx: -margin, dy: -margin))
    }
  }

  private func margin(around inner: Rect) -> Double {
    guard let frame = frame.value else { return 0 }
    let across = min(inner.minX - frame.minX, frame.maxX - inner.maxX)
    let down = min(inner.minY - frame.minY, frame.maxY - inner.maxY)
    let margin = min(across, down)
    return margin.isFinite ? max(margin, 0) : 0
  }
}

extension EnvironmentValues {
  @Entry var shapeContainer: ShapeContainer? = nil
}
