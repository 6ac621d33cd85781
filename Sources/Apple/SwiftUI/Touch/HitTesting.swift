internal import Lamina

public struct ContentShapeKinds: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction = Self(rawValue: 1 << 0)
  public static let dragPreview = Self(rawValue: 1 << 1)
  public static let contextMenuPreview = Self(rawValue: 1 << 2)
  public static let hoverEffect = Self(rawValue: 1 << 3)
  public static let accessibility = Self(rawValue: 1 << 4)
}

nonisolated extension View {
  public func allowsHitTesting(_ isAllowed: Bool) -> some View {
    changingOutput { output, frame, _ in
      guard !isAllowed else { return }
      output.regions = output.regions.carried(in: frame) {
        $0.body = .gate
        $0.outline = { _ in false }
      }
    }
  }

  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
    contentShape(.interaction, shape, eoFill: eoFill)
  }

  public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View {
    changingOutput { output, frame, context in
      guard kind.contains(.interaction) else { return }
      let path = shape.outline(of: frame, context: context)
      var region = Region(nil, frame: frame, body: [.solid, .gate], children: output.regions)
      region.outline = { path.contains($0 - frame.origin, eoFill: eoFill) }
      output.regions = [region]
    }
  }
}
