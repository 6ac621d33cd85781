open class UISegmentedControl: UIControl {
  package struct Segment {
    package var title: String?
    package var image: UIImage?
    package var isEnabled = true
    var action: UIAction?

    @MainActor fileprivate init(_ item: Any?) {
      action = item as? UIAction
      image = item as? UIImage ?? action?.image
      title = item as? String ?? action?.title
    }

    fileprivate mutating func show(title: String?, image: UIImage?) {
      self.title = title
      self.image = image
    }
  }

  nonisolated public static let noSegment = -1

  open var selectedSegmentIndex = UISegmentedControl.noSegment
  open var selectedSegmentTintColor: UIColor?
  open var isMomentary = false
  package private(set) var segments: [Segment] = [] { didSet { invalidateIntrinsicContentSize() } }
  private var titleAttributes: [State: [NSAttributedString.Key: Any]] = [:]

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(items: [Any]?) {
    segments = (items ?? []).map(Segment.init)
    super.init(frame: .zero)
    sizeToFit()
  }

  open var numberOfSegments: Int { segments.count }

  open func titleForSegment(at index: Int) -> String? { segments[index].title }
  open func setTitle(_ title: String?, forSegmentAt index: Int) { segments[index].show(title: title, image: nil) }
  open func setImage(_ image: UIImage?, forSegmentAt index: Int) { segments[index].show(title: nil, image: image) }
  open func setEnabled(_ isEnabled: Bool, forSegmentAt index: Int) { segments[index].isEnabled = isEnabled }
  open func insertSegment(withTitle title: String?, at index: Int, animated: Bool) { insert(title, at: index) }
  open func insertSegment(with image: UIImage?, at index: Int, animated: Bool) { insert(image, at: index) }
  open func insertSegment(action: UIAction, at index: Int, animated: Bool) { insert(action, at: index) }
  open func removeSegment(at index: Int, animated: Bool) { segments.remove(at: index) }
  open func removeAllSegments() { segments = [] }
  open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }

  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
    titleAttributes[state] = attributes
  }

  open override var intrinsicContentSize: CGSize { face?.size(offering: nil) ?? .zero }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  package func choose(_ index: Int) {
    guard index != selectedSegmentIndex else { return }
    selectedSegmentIndex = index
    segments[index].action?.perform(from: self)
    announceChange()
    if isMomentary { selectedSegmentIndex = Self.noSegment }
  }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }

  private func insert(_ item: Any?, at index: Int) {
    segments.insert(Segment(item), at: min(max(index, 0), segments.count))
  }
}
