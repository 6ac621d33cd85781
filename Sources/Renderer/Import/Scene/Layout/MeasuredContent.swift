import LaminaGeometry
import LaminaLayers
import LaminaLayout
import LaminaSupport
import LaminaText

/// What a layer draws, as far as that has a size of its own.
indirect enum MeasuredContent {
  case text(ShapedText)
  /// It keeps its aspect.
  case picture(Size, padding: Insets)
  case fixed(Size)
  case between(MeasuredContent, MeasuredContent, fraction: Double)

  init?(_ content: Layer.Content, padding: Insets, shaper: TextShaper, budget: Budget) throws {
    switch content.kind {
    case .image(let image, _, _): self = .picture(image.size, padding: padding)
    case .artwork(_, let size, _): self = .picture(size, padding: padding)
    case .figure(let figure, _, _, _): self = try Self(figure, shaper: shaper, budget: budget)
    case .layers, .still, .mesh, .skybox: return nil
    }
  }

  private init(_ figure: Figure, shaper: TextShaper, budget: Budget) throws {
    func measured(_ part: Figure) throws -> Self { try Self(part, shaper: shaper, budget: budget) }
    switch figure {
    case .text(let text): self = .text(try shaper.shape(text.runs, style: text.style, budget: budget))
    case .path(let path): self = .fixed(Size(width: path.boundingRect.maxX, height: path.boundingRect.maxY))
    case .shape, .glyphs: self = .fixed(.zero)
    case .trimmed(let whole, _, _): self = try measured(whole)
    case .morph(let source, let target, let fraction):
      self = try .between(measured(source), measured(target), fraction: fraction)
    }
  }

  /// `width` and `height` are what the layer has whatever the answer.
  func size(_ proposal: Proposal, width: Double?, height: Double?) -> Size {
    switch self {
    case .text(let text):
      // A stack offers nothing to learn the least that will do. Only if even that is too much are words cut, or lines.
      let width =
        switch proposal.width {
        case 0: text.widthOfLongestWord
        case Proposal.squeezed: text.narrowestWidth
        case let offer: offer ?? .infinity
        }
      let mayCut = proposal.width != 0 && proposal.width != Proposal.squeezed && proposal.height != 0
      return text.size(in: Size(width: width, height: proposal.height ?? .infinity), mayCut: mayCut)
    case .picture(let own, let padding):
      let room = padding.inside(Size(width: width ?? .infinity, height: height ?? .infinity))
      let scale = min(room.width / own.width, room.height / own.height)
      return padding.around(scale.isFinite ? Size(width: own.width * scale, height: own.height * scale) : own)
    case .fixed(let size): return size
    case .between(let source, let target, let fraction):
      let sizes = [source, target].map { $0.size(proposal, width: width, height: height) }
      return Size(
        width: mix(sizes[0].width, sizes[1].width, fraction), height: mix(sizes[0].height, sizes[1].height, fraction))
    }
  }

  func baseline(in size: Size) -> Double? {
    switch self {
    case .text(let text): text.firstBaseline(in: size)
    case .between(let source, _, _): source.baseline(in: size)
    case .picture, .fixed: nil
    }
  }
}
