package import Lamina

/// The ways in which Quartz and SwiftUI put one thing on another.
package enum Blending: Hashable, Sendable {
  case colors(BlendMode)
  /// One of Porter and Duff's operators. Unlike the renderer's, it acts only where something is drawn.
  case alpha(Compositing)
  case plusDarker
  case clear

  package static let normal = colors(.normal)
}

extension [Piece] {
  /// `cover` is opaque wherever the pieces count as drawn, however clear they are there. Without one, that is wherever
  /// they show at all.
  package func blended(by blending: Blending, cover: @autoclosure () -> [Piece]? = nil) -> [Piece] {
    func covered() -> [Piece] { cover() ?? map { $0.recolored(by: .opaque) } }

    switch blending {
    case .normal: return self
    case .colors(let mode): return map { $0.isBackdrop ? $0 : $0.mixed(by: mode) }
    case .plusDarker: return flatMap { $0.isBackdrop ? [$0] : $0.addingDarkness }
    case .clear: return covered().composited(.destinationOut)
    case .alpha(.copy): return covered().composited(.destinationOut) + composited(.lighter)
    case .alpha(.destinationIn): return keepingOwnAlpha(within: covered())
    case .alpha(.sourceIn): return solid(.sourceAtop, within: covered())
    case .alpha(.sourceOut): return solid(.xor, within: covered())
    case .alpha(.destinationAtop): return solid(.destinationOver, within: covered())
    case .alpha(let compositing): return composited(compositing)
    }
  }

  private func composited(_ compositing: Compositing) -> [Piece] {
    map { $0.isBackdrop ? $0 : $0.mixed(compositing) }
  }

  /// Multiplies what lies behind the cover by the pieces' alpha.
  private func keepingOwnAlpha(within cover: [Piece]) -> [Piece] {
    let rest = (cover + composited(.destinationOut)).merged { $0.isIsolated = true }
    return rest.composited(.destinationOut)
  }

  /// An operator that would clear all around the pieces is one that does not on their opaque colours, and then a fade.
  private func solid(_ compositing: Compositing, within cover: [Piece]) -> [Piece] {
    let colors = map { $0.recolored(by: .opaque) }.masked(by: Layer(sublayers: cover.layers))
    return colors.composited(compositing) + keepingOwnAlpha(within: cover)
  }
}

extension Piece {
  /// s + b − 1 is 1 − ((1 − s) + (1 − b)), and the difference from white turns a colour over.
  fileprivate var addingDarkness: [Piece] {
    let white = recolored(by: .opaqueWhite).mixed(by: .difference)
    let darkness = recolored(by: .inversion).mixed(by: .plusLighter)
    return [white, darkness, white]
  }
}
