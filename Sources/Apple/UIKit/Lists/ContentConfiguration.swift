import LaminaRuntime

public protocol UIConfigurationState {}

public struct UICellConfigurationState: UIConfigurationState {
  public var isSelected = false
  public var isHighlighted = false
  public var isDisabled = false
}

public protocol UIContentConfiguration {
  @MainActor @preconcurrency func makeContentView() -> UIView & UIContentView
  @MainActor @preconcurrency func updated(for state: any UIConfigurationState) -> Self
}

@MainActor @preconcurrency public protocol UIContentView: AnyObject {
  var configuration: any UIContentConfiguration { get set }
}

@MainActor @preconcurrency public struct UIListContentConfiguration: UIContentConfiguration {
  public struct TextProperties {
    public enum TextAlignment: Sendable { case natural, center, justified }
    public enum TextTransform: Sendable { case none, uppercase, lowercase, capitalized }

    public var font: UIFont
    public var color = UIColor.label
    public var alignment = TextAlignment.natural
    public var transform = TextTransform.none
    public var numberOfLines = 0
    public var lineBreakMode = NSLineBreakMode.byTruncatingTail

    @MainActor func dress(_ label: UILabel, _ text: String?, _ attributed: NSAttributedString?) {
      label.text =
        [.uppercase: text?.uppercased(), .lowercase: text?.lowercased(), .capitalized: text?.capitalized][transform]
        ?? text
      label.font = font
      label.textColor = color
      label.textAlignment = [.center: .center, .justified: .justified][alignment] ?? .natural
      label.numberOfLines = numberOfLines
      label.lineBreakMode = lineBreakMode
      if let attributed { label.attributedText = attributed }
    }
  }

  public struct ImageProperties {
    public var tintColor: UIColor?
    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
    public var cornerRadius: CGFloat = 0
    public var maximumSize = CGSize.zero
    public var reservedLayoutSize = CGSize.zero
  }

  public var text, secondaryText: String?
  public var attributedText, secondaryAttributedText: NSAttributedString?
  public var image: UIImage?
  public var textProperties = TextProperties(font: .preferredFont(forTextStyle: .body))
  public var secondaryTextProperties = TextProperties(font: .preferredFont(forTextStyle: .subheadline))
  public var imageProperties = ImageProperties()
  public var prefersSideBySideTextAndSecondaryText = false
  public var imageToTextPadding = Theme.current.list.gapAfterIcon
  public var textToSecondaryTextVerticalPadding: CGFloat = 0
  public var directionalLayoutMargins = NSDirectionalEdgeInsets(
    top: Theme.current.list.rowPadding, bottom: Theme.current.list.rowPadding)
  /// Whether it is at least as tall as a list's row.
  var isRow = true

  public static func cell() -> Self { Self() }
  public static func subtitleCell() -> Self { Self() }
  public static func sidebarCell() -> Self { Self() }
  public static func header() -> Self { groupedHeader() }
  public static func footer() -> Self { groupedFooter() }
  public static func plainFooter() -> Self { groupedFooter() }

  public static func valueCell() -> Self {
    var content = Self()
    content.prefersSideBySideTextAndSecondaryText = true
    content.secondaryTextProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .secondaryLabel)
    return content
  }

  public static func groupedHeader() -> Self {
    let metrics = Theme.current.list
    var content = caption(UIFont(FontRequest(.style(metrics.headerStyle))), insets: metrics.headerInsets)
    content.textProperties.transform = metrics.capitalizesHeaders ? .uppercase : .none
    return content
  }

  public static func plainHeader() -> Self {
    guard !Theme.current.hasGlass else { return groupedHeader() }
    return caption(.preferredFont(forTextStyle: .subheadline).with { $0.weight = .semibold }, insets: (5, 5))
  }

  public static func groupedFooter() -> Self {
    caption(.preferredFont(forTextStyle: .footnote), insets: Theme.current.list.footerInsets)
  }

  public func makeContentView() -> UIView & UIContentView { UIListContentView(configuration: self) }
  public func updated(for state: any UIConfigurationState) -> Self { self }

  private static func caption(_ font: UIFont, insets: (top: CGFloat, bottom: CGFloat)) -> Self {
    var content = Self()
    content.textProperties = TextProperties(font: font, color: .secondaryLabel)
    content.directionalLayoutMargins = NSDirectionalEdgeInsets(top: insets.top, bottom: insets.bottom)
    content.isRow = false
    return content
  }
}
