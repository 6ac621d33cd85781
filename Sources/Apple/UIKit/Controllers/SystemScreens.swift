// Other programs draw these on a phone. Here each is a placeholder, and nothing is ever picked in it.

extension UIViewController {
  /// For the `loadView` of such a controller, in any framework.
  public func _loadPlaceholder(_ label: String) {
    let placeholder = PlaceholderView(frame: UIScreen.main.bounds)
    placeholder.label = label
    view = placeholder
  }
}

extension UIView {
  /// For the initializer of such a view.
  public func _addPlaceholder(_ label: String) {
    let placeholder = PlaceholderView(frame: bounds)
    placeholder.label = label
    placeholder.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(placeholder)
  }
}

open class UIActivity: NSObject {
  public struct ActivityType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
  }
}

open class UIActivityViewController: UIViewController {
  open var excludedActivityTypes: [UIActivity.ActivityType]?
  open var completionWithItemsHandler: ((UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void)?

  public init(activityItems: [Any], applicationActivities: [UIActivity]?) { super.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }

  open override func loadView() { _loadPlaceholder("share sheet") }
}

@MainActor @preconcurrency public protocol UIImagePickerControllerDelegate: AnyObject {}

open class UIImagePickerController: UINavigationController {
  public enum SourceType: Sendable { case photoLibrary, camera, savedPhotosAlbum }
  public enum InfoKey: Sendable { case originalImage, editedImage, imageURL, mediaType, mediaURL }

  open var sourceType = SourceType.photoLibrary
  open var allowsEditing = false
  open var mediaTypes = ["public.image"]

  open class func isSourceTypeAvailable(_ type: SourceType) -> Bool { type != .camera }

  open override func loadView() { _loadPlaceholder("image picker") }
}
