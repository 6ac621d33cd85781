extension Layer: View {
  /// The layer among views. With a frame it asks for that size, and is moved by the frame's origin; without, it takes
  /// all that it is offered.
  public var body: some View {
    AnyView { environment in
      guard let frame else { return Layout { size in with { $0.frame = Rect(size: size) } } }
      return Layout { _ in
        frame.size
      } layer: {
        Layer(holding: [self], size: $0, in: environment)
      }
    }
  }
}

extension Image: View {
  /// The image at one point a pixel.
  public var body: some View { Layer(frame: Rect(size: size), content: .image(self)) }

  /// The image stretched to the room that it is offered.
  public func resizable(filter: ImageFilter = .best) -> some View {
    stretched(.image(self, filter: filter), ideal: size)
  }
}

extension SVG: View {
  /// The drawing at its own size.
  public var body: some View { Layer(frame: Rect(size: size), content: .svg(self)) }

  /// The drawing stretched to the room that it is offered.
  public func resizable() -> some View { stretched(.svg(self, fit: .stretch), ideal: size) }
}

extension CubeMap: View {
  /// The sky behind everything in its 3D space.
  public var body: some View { Layer(content: .skybox(self)) }
}

private func stretched(_ content: Layer.Content, ideal: Size) -> AnyView {
  AnyView { _ in
    Layout {
      $0.taken(ideal: ideal)
    } layer: {
      Layer(frame: Rect(size: $0), content: content)
    }
  }
}
