internal import Lamina
internal import LaminaLayout

public struct MatchedGeometryProperties: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let position = Self(rawValue: 1)
  public static let size = Self(rawValue: 2)
  public static let frame: Self = [position, size]
}

/// The frame that the views with one ID share. It lasts while any of them does.
private final class SharedFrame {
  private let source = Cell<CGRect?>(nil)
  private var motion: Motion<CGRect.AnimatableData>?

  func shown(for own: CGRect, isSource: Bool, in context: Context) -> CGRect {
    if isSource { source.updateInPass(to: own) }
    guard var frame = isSource ? own : source.value else { return own }
    let motion = motion ?? Motion(at: frame.animatableData, in: context)
    self.motion = motion
    frame.animatableData = motion.value(toward: frame.animatableData, in: context)
    return frame
  }
}

private final class SharedFrames {
  private struct Entry { weak var frame: SharedFrame? }

  private var entries: [AnyHashable: Entry] = [:]

  func frame(for id: AnyHashable) -> SharedFrame {
    if let frame = entries[id]?.frame { return frame }
    if entries.count == entries.capacity { entries = entries.filter { $0.value.frame != nil } }
    let frame = SharedFrame()
    entries[id] = Entry(frame: frame)
    return frame
  }
}

nonisolated extension View {
  /// Moves the view from where another with the same ID last was, or puts it where the source is.
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    eachElement { content, context in
      let frames = context.host.rootContext.stored { SharedFrames() }
      let shared = frames.frame(for: [AnyHashable(id), AnyHashable(namespace)])
      return Wrapper(content, in: context) { site in
        let own = CGRect(content.frame(at: site))
        let shown = shared.shown(for: own, isSource: isSource, in: context)
        var inner = site
        if properties.contains(.size), shown.size != own.size { inner.proposal = Proposal(Size(shown.size)) }
        let point = anchor.point(in: Rect(properties.contains(.position) ? shown : own))
        inner.origin = point - anchor.point(in: Rect(size: content.size(inner.proposal)))
        return content.draw(at: inner)
      }
    }
  }

  /// Makes the view move as a whole, and not each of its parts by itself.
  public func geometryGroup() -> some View {
    drawing { content, site, context in
      var inner = site.changingViewport { $0.apply(Transform2D(translation: site.origin)) }
      inner.origin = .zero
      inner.safeArea = nil
      return content.draw(at: inner).moved(by: context.shown(content.frame(at: site)).origin)
    }
  }
}
