/// A layer with an identity. However many times it is used, and in however many frames, it is resolved once.
package final class SharedLayer: Sendable {
  package let layer: Layer

  package init(_ layer: Layer) { self.layer = layer }
}
