import LaminaRuntime

@MainActor @preconcurrency open class UIBarItem: NSObject {
  open var title: String?
  open var image: UIImage?
  open var isEnabled = true
  open var tag = 0
  open var accessibilityLabel: String?
  open var accessibilityIdentifier: String?
  private var titleAttributes: [UIControl.State: [NSAttributedString.Key: Any]] = [:]

  public override init() {}

  open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
    titleAttributes[state] = attributes
  }
}

open class UIBarButtonItem: UIBarItem {
  public enum Style: Sendable {
    case plain, done

    public static var prominent: Self { .done }
  }

  public enum SystemItem: Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search
    case refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, close
  }

  open var style = Style.plain
  open var tintColor: UIColor?
  open var customView: UIView?
  open var menu: UIMenu?
  open var primaryAction: UIAction?
  open var isHidden = false
  open var width: CGFloat = 0
  open var action: Selector?
  open weak var target: AnyObject?
  package private(set) var systemItem: SystemItem?

  private static let symbols: [SystemItem: String] = [
    .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left", .action: "square.and.arrow.up",
    .organize: "folder", .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise", .stop: "xmark",
    .camera: "camera", .trash: "trash", .play: "play.fill", .pause: "pause.fill", .rewind: "backward.fill",
    .fastForward: "forward.fill", .undo: "arrow.uturn.backward", .redo: "arrow.uturn.forward", .close: "xmark",
  ]
  /// On glass these have symbols too, in the place of their words.
  private static let glassSymbols: [SystemItem: String] = [.done: "checkmark", .save: "checkmark", .cancel: "xmark"]
  private static let words: [SystemItem: SystemWord] = [.done: .done, .cancel: .cancel, .edit: .edit, .save: .save]

  public override init() {}
  public required init?(coder: NSCoder) { nil }

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(title: title, target: target, action: action)
    self.style = style
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(image: image, target: target, action: action)
    self.style = style
  }

  public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
    self.init(systemItem: item)
    self.target = target as AnyObject?
    self.action = action
  }

  public convenience init(
    title: String? = nil, image: UIImage? = nil, target: Any?, action: Selector?, menu: UIMenu? = nil
  ) {
    self.init(title: title, image: image, menu: menu)
    self.target = target as AnyObject?
    self.action = action
  }

  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init()
    self.title = title ?? primaryAction?.title
    self.image = image ?? primaryAction?.image
    self.primaryAction = primaryAction
    self.menu = menu
  }

  public convenience init(systemItem item: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
    self.init(primaryAction: primaryAction, menu: menu)
    become(item)
  }

  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  public class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

  public class func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
    let item = UIBarButtonItem(systemItem: .fixedSpace)
    item.width = width
    return item
  }

  func become(_ item: SystemItem) {
    systemItem = item
    style = item == .done || item == .save ? .done : .plain
    title = Self.words[item]?.string(for: Device.current.clock.locality.locale)
    image = (Self.symbols[item] ?? (Theme.current.hasGlass ? Self.glassSymbols[item] : nil)).flatMap {
      UIImage(systemName: $0)
    }
  }

  package func perform(in bar: UIView) {
    primaryAction?.perform(from: self)
    if let action { TargetAction(target, action).send(from: self, startingAt: bar) }
  }
}

open class UITabBarItem: UIBarItem {
  public enum SystemItem: Int, Sendable {
    case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent,
      mostViewed
  }

  open var selectedImage: UIImage?
  open var badgeValue: String?

  /// In the order of the cases.
  private static let systemItems = [
    ("More", "ellipsis"), ("Favorites", "star.fill"), ("Featured", "star.fill"), ("Top Rated", "star.fill"),
    ("Recents", "clock.fill"),
    ("Contacts", "person.crop.circle.fill"), ("History", "clock.fill"), ("Bookmarks", "book.fill"),
    ("Search", "magnifyingglass"),
    ("Downloads", "arrow.down.square.fill"), ("Most Recent", "clock.fill"), ("Most Viewed", "list.number"),
  ]

  public override init() {}

  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init()
    self.title = title
    self.image = image
    self.selectedImage = selectedImage
  }

  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init(title: title, image: image, selectedImage: nil)
    self.tag = tag
  }

  public convenience init(tabBarSystemItem item: SystemItem, tag: Int) {
    let (title, symbol) = Self.systemItems[item.rawValue]
    self.init(title: title, image: UIImage(systemName: symbol), tag: tag)
  }
}

@MainActor @preconcurrency open class UINavigationItem: NSObject {
  public enum LargeTitleDisplayMode: Sendable { case automatic, always, never, inline }
  public enum BackButtonDisplayMode: Sendable { case `default`, generic, minimal }

  open var title: String? { didSet { onChange?() } }
  open var subtitle: String? { didSet { onChange?() } }
  open var largeTitleDisplayMode = LargeTitleDisplayMode.automatic { didSet { onChange?() } }
  open var searchController: UISearchController? { didSet { onChange?() } }
  open var hidesSearchBarWhenScrolling = true
  open var titleView: UIView?
  open var leftBarButtonItems: [UIBarButtonItem]?
  open var rightBarButtonItems: [UIBarButtonItem]?
  open var leftItemsSupplementBackButton = false
  open var hidesBackButton = false
  open var backBarButtonItem: UIBarButtonItem?
  open var backButtonTitle: String?
  open var backButtonDisplayMode = BackButtonDisplayMode.default
  open var standardAppearance, scrollEdgeAppearance, compactAppearance: UINavigationBarAppearance?
  /// Is called for what may change its bar's height.
  var onChange: (() -> Void)?

  public override init() {}
  public init(title: String) { self.title = title }

  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }

  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
  open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
  open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }
  open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
}
