internal import Lamina
internal import LaminaLayout
import LaminaRuntime

nonisolated extension View {
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    // As on a phone, a length that is infinite asks for all the room, and one that is negative for none.
    func least(_ length: CGFloat?) -> CGFloat? { length == .infinity ? nil : length }
    return frame(
      minWidth: least(width), maxWidth: width, minHeight: least(height), maxHeight: height, alignment: alignment)
  }

  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    func length(_ length: CGFloat?) -> Double? { length.flatMap { $0.isNaN ? nil : max(Double($0), 0) } }
    let across = FrameArranger.Extent(least: length(minWidth), ideal: length(idealWidth), most: length(maxWidth))
    let down = FrameArranger.Extent(least: length(minHeight), ideal: length(idealHeight), most: length(maxHeight))
    return eachElement { content, context in
      let frame = ArrangedElement(
        modifying: content, in: context, arranger: FrameArranger(across: across, down: down, aligning: alignment.guides)
      )
      if minHeight != nil || maxHeight != nil { frame.spacing.endText(at: .vertical) }
      // A spacer that has a length of its own must be given it.
      if !frame.priority.isFinite { frame.priority = 0 }
      return frame
    }
  }

  public func frame() -> some View { self }

  public func padding(_ insets: EdgeInsets) -> some View {
    let arranger = PaddingArranger(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    return eachElement { content, context in
      let padded = ArrangedElement(modifying: content, in: context, arranger: arranger)
      if insets.top != 0 { padded.spacing.endText(at: .top) }
      if insets.bottom != 0 { padded.spacing.endText(at: .bottom) }
      return padded
    }
  }

  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(edges, length ?? Theme.current.layout.padding))
  }
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
  public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges) }

  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    arranged(
      by: OfferArranger { offer, _ in
        Proposal(width: horizontal ? nil : offer.width, height: vertical ? nil : offer.height)
      })
  }

  public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    arranged(by: OfferArranger(aspectRatio: ratio.map { Double($0) }, fills: contentMode == .fill))
  }

  public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
    aspectRatio(size.width / size.height, contentMode: contentMode)
  }

  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
  public func position(_ point: CGPoint) -> some View { arranged(by: PositionArranger(center: Point(point))) }
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
  public func layoutPriority(_ priority: Double) -> some View {
    eachElement { content, context in
      let element = Wrapper(content, in: context)
      element.priority = priority
      return element
    }
  }

  public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
    }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    Composed { context in
      let room = context.environment.containerRoom?.value ?? context.device.screen.size
      let width = axes.contains(.horizontal) ? length(room.width, .horizontal) : nil
      let height = axes.contains(.vertical) ? length(room.height, .vertical) : nil
      context.given(self).frame(width: width, height: height, alignment: alignment)
    }
  }
}

extension EnvironmentValues {
  /// That of the nearest scroll view within its margins, or else of the window within its safe area.
  @Entry var containerRoom: Cell<Size>? = nil
}

extension Spacing {
  fileprivate mutating func endText(at edges: SwiftUI.Edge.Set) {
    if edges.contains(.top) { top = .plain }
    if edges.contains(.bottom) { bottom = .plain }
  }
}
