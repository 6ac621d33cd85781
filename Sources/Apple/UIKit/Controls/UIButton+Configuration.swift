import LaminaRuntime

public struct UIConfigurationTextAttributesTransformer {
  public let transform: (AttributeContainer) -> AttributeContainer

  public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
}

extension UIButton {
  public struct Configuration {
    public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
    public enum Size: Sendable { case mini, small, medium, large }
    public enum TitleAlignment: Sendable { case automatic, leading, center, trailing }
    package enum Look { case plain, gray, tinted, filled, glass }

    package let look: Look
    public var attributedTitle, attributedSubtitle: AttributedString?
    public var titleTextAttributesTransformer,
      subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
    public var titleAlignment = TitleAlignment.automatic
    public var titleLineBreakMode = NSLineBreakMode.byWordWrapping
    public var titlePadding: CGFloat = 1
    public var image: UIImage?
    public var imagePlacement = NSDirectionalRectEdge.leading
    public var imagePadding: CGFloat = 0
    public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
    public var baseForegroundColor, baseBackgroundColor: UIColor?
    public var background = UIBackgroundConfiguration.clear()
    public var cornerStyle = CornerStyle.dynamic
    public var buttonSize = Size.medium
    private var ownInsets: NSDirectionalEdgeInsets?

    public var showsActivityIndicator = false {
      didSet { if showsActivityIndicator { unsupported("a button's activity indicator", instead: "it is left out") } }
    }

    private init(_ look: Look) { self.look = look }

    public static func plain() -> Self { Self(.plain) }
    public static func gray() -> Self { Self(.gray) }
    public static func tinted() -> Self { Self(.tinted) }
    public static func filled() -> Self { Self(.filled) }
    public static func borderless() -> Self { Self(.plain) }
    public static func bordered() -> Self { Self(.gray) }
    public static func borderedTinted() -> Self { Self(.tinted) }
    public static func borderedProminent() -> Self { Self(.filled) }
    public static func glass() -> Self { Self(.glass) }
    public static func prominentGlass() -> Self { Self(.filled) }

    public var title: String? {
      get { attributedTitle.map { String($0.characters) } }
      set { attributedTitle = newValue.map { AttributedString($0) } }
    }

    public var subtitle: String? {
      get { attributedSubtitle.map { String($0.characters) } }
      set { attributedSubtitle = newValue.map { AttributedString($0) } }
    }

    public var contentInsets: NSDirectionalEdgeInsets {
      get {
        let metrics = Theme.current.button
        let padding = isSmall ? metrics.smallPadding : buttonSize == .large ? metrics.largePadding : metrics.padding
        return ownInsets
          ?? .init(top: padding.height, leading: padding.width, bottom: padding.height, trailing: padding.width)
      }
      set { ownInsets = newValue }
    }

    private var isSmall: Bool { buttonSize == .mini || buttonSize == .small }

    @MainActor func shownBackground(of button: UIButton) -> UIBackgroundConfiguration {
      var shown = background
      shown.cornerRadius = radius(forHeight: min(button.bounds.height, button.bounds.width))
      shown.backgroundColor = background.backgroundColor ?? fill(of: button)
      return shown
    }

    @MainActor func dress(_ button: UIButton) {
      let usual: UIColor = look == .filled ? .white : look == .glass ? .label : .tintColor
      let color = button.isEnabled ? baseForegroundColor ?? usual : .tertiaryLabel
      let title = attributedTitle ?? button.currentTitle.map { AttributedString($0) }
      let style: UIFont.TextStyle = isSmall ? .subheadline : .body
      dress(button.label, title, style, titleTextAttributesTransformer, button.titleColor(for: button.state) ?? color)
      dress(button.subtitle, attributedSubtitle, .footnote, subtitleTextAttributesTransformer, color)
      button.icon.image = image ?? button.currentImage
      button.icon.tintColor = color == .tintColor ? nil : color
      button.icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(
        textStyle: style, scale: isSmall ? .medium : .large
      )
      .applying(preferredSymbolConfigurationForImage)
    }

    @MainActor private func dress(
      _ label: UILabel, _ text: AttributedString?, _ style: UIFont.TextStyle,
      _ transformer: UIConfigurationTextAttributesTransformer?, _ color: UIColor
    ) {
      let own = text?.runs.first?.attributes ?? AttributeContainer()
      let attributes = transformer?.transform(own) ?? own
      label.text = text.map { String($0.characters) }
      label.font = attributes.uiKit.font ?? .preferredFont(forTextStyle: style)
      label.textColor = attributes.uiKit.foregroundColor ?? color
      label.lineBreakMode = titleLineBreakMode
      label.numberOfLines = titleLineBreakMode == .byWordWrapping ? 0 : 1
      label.textAlignment = titleAlignment == .center ? .center : titleAlignment == .trailing ? .right : .natural
    }

    @MainActor private func fill(of button: UIButton) -> UIColor? {
      guard look != .plain else { return nil }
      guard button.isEnabled else { return .tertiarySystemFill }
      let opacity = Theme.current.button.tintOpacity
      let base = baseBackgroundColor ?? (look == .gray ? .secondarySystemFill : .tintColor)
      return look == .tinted
        ? base.withAlphaComponent(button.traitCollection.isDark ? opacity.dark : opacity.light) : base
    }

    /// The shares of the height are by eye.
    private func radius(forHeight height: CGFloat) -> CGFloat {
      let metrics = Theme.current.button
      let usual = (isSmall ? nil : buttonSize == .large ? metrics.largeRadius : metrics.radius) ?? height / 2
      switch cornerStyle {
      case .fixed, .dynamic: return background.cornerRadius > 0 ? background.cornerRadius : usual
      case .small: return 0.125 * height
      case .medium: return 0.175 * height
      case .large: return 0.25 * height
      case .capsule: return height / 2
      }
    }
  }
}
