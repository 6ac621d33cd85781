@MainActor @preconcurrency public protocol WKNavigationDelegate: AnyObject {}
@MainActor @preconcurrency public protocol WKUIDelegate: AnyObject {}

open class WKNavigation: NSObject {}

open class WKWebpagePreferences: NSObject {
  open var allowsContentJavaScript = true
}

open class WKWebViewConfiguration: NSObject {
  open var allowsInlineMediaPlayback = false
  open var defaultWebpagePreferences = WKWebpagePreferences()
}

/// A placeholder, which loads nothing.
open class WKWebView: UIView {
  public let configuration: WKWebViewConfiguration
  public let scrollView = UIScrollView()
  open weak var navigationDelegate: (any WKNavigationDelegate)?
  open weak var uiDelegate: (any WKUIDelegate)?
  open var allowsBackForwardNavigationGestures = false
  open var customUserAgent: String?

  public init(frame: CGRect, configuration: WKWebViewConfiguration) {
    self.configuration = configuration
    super.init(frame: frame)
    _addPlaceholder("web page")
  }

  public convenience override init(frame: CGRect) { self.init(frame: frame, configuration: WKWebViewConfiguration()) }
  public required init?(coder: NSCoder) { nil }

  open var url: URL? { nil }
  open var title: String? { nil }
  open var isLoading: Bool { false }
  open var canGoBack: Bool { false }
  open var canGoForward: Bool { false }

  /// A preview has a `URLRequest` of its own, and a package has Foundation's.
  @discardableResult open func load(_ request: Any) -> WKNavigation? { nil }
  @discardableResult open func loadHTMLString(_ string: String, baseURL: URL?) -> WKNavigation? { nil }
  @discardableResult open func loadFileURL(_ url: URL, allowingReadAccessTo folder: URL) -> WKNavigation? { nil }
  @discardableResult open func reload() -> WKNavigation? { nil }
  open func stopLoading() {}
}

nonisolated public struct WebView: View {
  public init(url: URL?) {}

  public var body: some View { _Placeholder(of: "web page") }
}
