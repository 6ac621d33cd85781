import LaminaRuntime

/// Where a button's image and titles go.
@MainActor struct ButtonArrangement {
  let button: UIButton

  /// Without a configuration, a button has this above and below its title, and is at least so wide. From openuikit.
  private static let titlePadding: CGFloat = 6
  private static let leastWidth: CGFloat = 30

  private var hasTitle: Bool { button.label.text?.isEmpty == false }
  private var imageSize: CGSize { button.icon.sizeThatFits(.zero) }
  private var placement: NSDirectionalRectEdge { button.configuration?.imagePlacement ?? .leading }
  private var isStacked: Bool { placement == .top || placement == .bottom }
  private var gap: CGFloat { hasTitle && button.icon.image != nil ? button.configuration?.imagePadding ?? 0 : 0 }
  private var insets: UIEdgeInsets { button.configuration?.contentInsets.resolved() ?? button.contentEdgeInsets }

  func size(wrappedAt width: CGFloat?) -> CGSize {
    let content = contentSize(image: imageSize, words: wordsSize(within: width.map { $0 - insets.across } ?? .infinity))
    var size = CGSize(width: content.width + insets.across, height: content.height + insets.down)
    guard button.configuration == nil else { return size }
    if insets == .zero, hasTitle || button.icon.image == nil {
      let line = hasTitle ? button.label.sizeThatFits(.zero).height : button.label.font.lineHeight
      size.height = max(imageSize.height, button.icon.image == nil ? line.rounded(.up) + 2 * Self.titlePadding : line)
      size.width = max(size.width.rounded(.up), Self.leastWidth)
    }
    let ground = button.currentBackgroundImage?.size ?? .zero
    return CGSize(width: max(size.width, ground.width), height: max(size.height, ground.height))
  }

  func place(in bounds: CGRect) {
    let room = bounds.inset(by: insets)
    let across = button.contentHorizontalAlignment.share(isRightToLeft: button.isRightToLeft)
    let down = button.contentVerticalAlignment.share
    let image = shownImageSize(in: room.inset(by: button.imageEdgeInsets).size)
    let words = wordsSize(within: room.width)
    let whole = room.placing(contentSize(image: image, words: words), across: across, down: down)
    let imageSide: CGFloat = placement == .top || placement == .leading ? 0 : 1
    let imageFrame = whole.placing(image, across: isStacked ? 0.5 : imageSide, down: isStacked ? imageSide : down)
    let wordsFrame = whole.placing(
      words, across: isStacked ? 0.5 : 1 - imageSide, down: isStacked ? 1 - imageSide : down)
    let titleHeight = button.label.sizeThatFits(words).height
    let (title, rest) = shifted(wordsFrame, by: button.titleEdgeInsets, across, down).divided(
      atDistance: titleHeight, from: .minYEdge)
    button.icon.untransformedFrame = button.mirroredIfNeeded(
      shifted(imageFrame, by: button.imageEdgeInsets, across, down))
    button.label.untransformedFrame = button.mirroredIfNeeded(title)
    button.subtitle.untransformedFrame = button.mirroredIfNeeded(rest)
  }

  /// Without a configuration, it is squeezed into the button, or stretched to fill that.
  private func shownImageSize(in room: CGSize) -> CGSize {
    guard button.configuration == nil, button.icon.image != nil else { return imageSize }
    let width = button.contentHorizontalAlignment == .fill && !hasTitle ? room.width : min(imageSize.width, room.width)
    let height = button.contentVerticalAlignment == .fill ? room.height : min(imageSize.height, room.height)
    return CGSize(width: max(width, 0), height: max(height, 0))
  }

  private func wordsSize(within width: CGFloat) -> CGSize {
    let room = max(width - (isStacked ? 0 : imageSize.width + gap) - max(button.titleEdgeInsets.across, 0), 1)
    let offer = CGSize(width: room.isFinite ? room : 0, height: 0)
    let title = button.label.sizeThatFits(offer)
    let subtitle = button.subtitle.sizeThatFits(offer)
    let padding = subtitle.height > 0 ? button.configuration?.titlePadding ?? 0 : 0
    return CGSize(width: min(max(title.width, subtitle.width), room), height: title.height + padding + subtitle.height)
  }

  private func contentSize(image: CGSize, words: CGSize) -> CGSize {
    isStacked
      ? CGSize(width: max(image.width, words.width), height: image.height + gap + words.height)
      : CGSize(width: image.width + gap + words.width, height: max(image.height, words.height))
  }

  private func shifted(_ frame: CGRect, by insets: UIEdgeInsets, _ across: CGFloat, _ down: CGFloat) -> CGRect {
    frame.offsetBy(dx: insets.left - across * insets.across, dy: insets.top - down * insets.down)
  }
}
