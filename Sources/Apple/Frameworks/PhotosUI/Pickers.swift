// Nothing is ever picked, so these settings change nothing.

public struct PHPickerFilter: Hashable, Sendable {
  public static let images = Self()
  public static let videos = Self()
  public static let livePhotos = Self()
  public static let screenshots = Self()
  public static let panoramas = Self()
  public static let bursts = Self()
  public static let screenRecordings = Self()

  public static func any(of filters: [Self]) -> Self { Self() }
  public static func all(of filters: [Self]) -> Self { Self() }
  public static func not(_ filter: Self) -> Self { Self() }
}

public enum PhotosPickerSelectionBehavior: Sendable { case `default`, ordered, continuous, continuousAndOrdered }

public struct PhotosPickerItem: Hashable, Sendable {
  public enum EncodingDisambiguationPolicy: Sendable { case automatic, current, compatible }

  public let itemIdentifier: String?

  public init(itemIdentifier: String) { self.itemIdentifier = itemIdentifier }

  public func loadTransferable<Item: Transferable>(type: Item.Type) async throws -> Item? { nil }

  @discardableResult
  public func loadTransferable<Item: Transferable>(
    type: Item.Type, completionHandler: @escaping (Result<Item?, any Error>) -> Void
  ) -> Progress {
    completionHandler(.success(nil))
    return Progress(totalUnitCount: 0)
  }
}

nonisolated public struct PhotosPicker<Label: View>: View {
  public typealias _Encoding = PhotosPickerItem.EncodingDisambiguationPolicy

  private let label: Label
  private let isOpen = State(wrappedValue: false)

  public init(
    selection: Binding<PhotosPickerItem?>, matching: PHPickerFilter? = nil,
    preferredItemEncoding: _Encoding = .automatic,
    photoLibrary: PHPhotoLibrary? = nil, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public init(
    selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default,
    matching: PHPickerFilter? = nil, preferredItemEncoding: _Encoding = .automatic, photoLibrary: PHPhotoLibrary? = nil,
    @ViewBuilder label: () -> Label
  ) {
    self.label = label()
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) where Label == Text {
    label = Text(title)
  }

  public init(
    _ title: LocalizedStringKey, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    matching: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) where Label == Text {
    label = Text(title)
  }

  public var body: some View {
    Button(action: { isOpen.wrappedValue = true }, label: { label })._systemSheet(
      "photo picker", isPresented: isOpen.projectedValue)
  }
}

nonisolated extension View {
  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<PhotosPickerItem?>, matching: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    _systemSheet("photo picker", isPresented: isPresented)
  }

  public func photosPicker(
    isPresented: Binding<Bool>, selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil,
    selectionBehavior: PhotosPickerSelectionBehavior = .default, matching: PHPickerFilter? = nil,
    photoLibrary: PHPhotoLibrary? = nil
  ) -> some View {
    _systemSheet("photo picker", isPresented: isPresented)
  }
}

public struct PHPickerConfiguration: Sendable {
  public var filter: PHPickerFilter?
  public var selectionLimit = 1

  public init(photoLibrary: PHPhotoLibrary? = nil) {}
}

@MainActor @preconcurrency public protocol PHPickerViewControllerDelegate: AnyObject {}

public final class PHPickerViewController: UIViewController {
  public weak var delegate: (any PHPickerViewControllerDelegate)?

  public init(configuration: PHPickerConfiguration) { super.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }

  public override func loadView() { _loadPlaceholder("photo picker") }
}
