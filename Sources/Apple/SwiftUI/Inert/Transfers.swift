import LaminaRuntime
public import UniformTypeIdentifiers

// There is no other app to give anything to, or to take it from.

public protocol TransferRepresentation<Item> {
  associatedtype Item
}

public protocol Transferable {
  associatedtype Representation: TransferRepresentation
  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

@resultBuilder public struct TransferRepresentationBuilder<Item> {
  public static func buildExpression(_ representation: _Representation<Item>) -> _Representation<Item> {
    representation
  }
  public static func buildBlock(_ representations: _Representation<Item>...) -> _Representation<Item> {
    _Representation()
  }
}

public struct SentTransferredFile: Sendable {
  public let file: URL

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) { self.file = file }
}

public struct ReceivedTransferredFile: Sendable {
  public let file: URL
}

public struct _Representation<Item>: TransferRepresentation {
  fileprivate init() {}

  public init(for type: Item.Type = Item.self, contentType: UTType) where Item: Codable {}
  public init(exporting: (Item) throws -> some Transferable) {}
  public init(exportedContentType: UTType, exporting: (Item) async throws -> Data) {}
  public init(importedContentType: UTType, importing: (Data) async throws -> Item) {}
  public init(contentType: UTType, exporting: (Item) async throws -> Data, importing: (Data) async throws -> Item) {}

  public func suggestedFileName(_ name: String) -> Self { self }
  public func suggestedFileName(_ name: (Item) -> String?) -> Self { self }
}

public typealias CodableRepresentation = _Representation
public typealias DataRepresentation = _Representation
public typealias ProxyRepresentation = _Representation

public struct FileRepresentation<Item> {
  public init(exportedContentType: UTType, exporting: (Item) async throws -> SentTransferredFile) {}
  public init(importedContentType: UTType, importing: (ReceivedTransferredFile) async throws -> Item) {}

  public init(
    contentType: UTType, exporting: (Item) async throws -> SentTransferredFile,
    importing: (ReceivedTransferredFile) async throws -> Item
  ) {}
}

extension TransferRepresentationBuilder {
  public static func buildExpression(_ representation: FileRepresentation<Item>) -> _Representation<Item> {
    _Representation()
  }
}

public protocol _SystemTransferable: Transferable {}

extension _SystemTransferable {
  public static var transferRepresentation: _Representation<Self> { return _Representation() }
}

extension String: _SystemTransferable {}
extension Data: _SystemTransferable {}
extension URL: _SystemTransferable {}
extension Image: _SystemTransferable {}

public enum DropOperation: Sendable { case cancel, forbidden, copy, move }

public struct DropProposal: Sendable {
  public let operation: DropOperation

  public init(operation: DropOperation) { self.operation = operation }
}

public struct DropInfo {
  public let location: CGPoint
}

@MainActor @preconcurrency public protocol DropDelegate {
  func performDrop(info: DropInfo) -> Bool
}

/// The pasteboard is empty, so it is disabled.
nonisolated public struct PasteButton: View {
  public init<Item: Transferable>(payloadType: Item.Type, onPaste: ([Item]) -> Void) {}

  public var body: some View {
    Button("Paste", systemImage: "doc.on.clipboard") {}.buttonStyle(.borderedProminent).disabled(true)
  }
}

nonisolated extension View {
  public func onDrag(_ data: () -> NSItemProvider, @ViewBuilder preview: () -> some View = { EmptyView() }) -> some View
  { refusingDrags() }

  func refusingDrags(if canDrag: Bool = true) -> some View {
    let lift = LongPressGesture().sequenced(before: DragGesture())
    return simultaneousGesture(
      lift.onEnded {
        if case .second(_, _?) = $0 { unsupported("drag and drop", instead: "the view stays where it is") }
      }, isEnabled: canDrag)
  }

  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View { self }
  public func onDrop(of types: [UTType], isTargeted: Binding<Bool>?, perform action: ([NSItemProvider]) -> Bool)
    -> some View
  { self }
  public func userActivity(_ type: String, isActive: Bool = true, _ update: (NSUserActivity) -> Void) -> some View {
    self
  }
  public func onContinueUserActivity(_ type: String, perform action: (NSUserActivity) -> Void) -> some View { self }

  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], onCompletion: (Result<URL, any Error>) -> Void
  ) -> some View {
    _systemSheet("file picker", isPresented: isPresented)
  }

  public func fileImporter(
    isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
    onCompletion: (Result<[URL], any Error>) -> Void
  ) -> some View {
    _systemSheet("file picker", isPresented: isPresented)
  }
}
