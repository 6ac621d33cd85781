import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// poppler's GLib interface, and the parts of GLib and cairo that come with it.
struct Poppler: SystemLibrary {
  /// Premultiplied, with blue in a pixel's first byte.
  static let pixelFormat: UInt32 = 0

  private let makeBytes: @convention(c) (UnsafeRawPointer?, UInt) -> Handle
  private let releaseBytes: @convention(c) (Handle) -> Void
  private let release: @convention(c) (Handle) -> Void
  private let open: @convention(c) (Handle, UnsafePointer<CChar>?, UnsafeMutablePointer<Handle>?) -> Handle
  private let page: @convention(c) (Handle, Int32) -> Handle
  private let measure: @convention(c) (Handle, UnsafeMutablePointer<Double>, UnsafeMutablePointer<Double>) -> Void
  private let render: @convention(c) (Handle, Handle) -> Void
  private let makeSurface: @convention(c) (UnsafeMutablePointer<UInt8>, UInt32, Int32, Int32, Int32) -> Handle
  private let destroySurface: @convention(c) (Handle) -> Void
  private let makeContext: @convention(c) (Handle) -> Handle
  private let scale: @convention(c) (Handle, Double, Double) -> Void
  private let status: @convention(c) (Handle) -> UInt32
  private let destroyContext: @convention(c) (Handle) -> Void

  static let source = DynamicLibrary.Source(
    "poppler-glib", version: 8, package: "libpoppler-glib8", neededFor: "a PDF picture")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    makeBytes = try library.function("g_bytes_new")
    releaseBytes = try library.function("g_bytes_unref")
    release = try library.function("g_object_unref")
    open = try library.function("poppler_document_new_from_bytes")
    page = try library.function("poppler_document_get_page")
    measure = try library.function("poppler_page_get_size")
    render = try library.function("poppler_page_render")
    makeSurface = try library.function("cairo_image_surface_create_for_data")
    destroySurface = try library.function("cairo_surface_destroy")
    makeContext = try library.function("cairo_create")
    scale = try library.function("cairo_scale")
    status = try library.function("cairo_status")
    destroyContext = try library.function("cairo_destroy")
  }

  func withFirstPage<Value>(of bytes: [UInt8], _ body: (_ page: Handle, Size) throws -> Value) throws -> Value {
    let data = makeBytes(bytes, UInt(bytes.count))
    defer { releaseBytes(data) }
    guard !bytes.isEmpty, let document = open(data, nil, nil) else { throw LaminaError("damaged or locked PDF") }
    defer { release(document) }
    guard let first = page(document, 0) else { throw LaminaError("the PDF has no page") }
    defer { release(first) }
    var width = 0.0
    var height = 0.0
    measure(first, &width, &height)
    guard width > 0, height > 0 else { throw LaminaError("the PDF's page has no size") }
    return try body(first, Size(width: width, height: height))
  }

  func draw(_ page: Handle, of size: Size, into buffer: PixelBuffer) throws {
    let count = 4 * buffer.rows.width * buffer.rows.height
    let bytes = UnsafeMutableRawPointer(buffer.rows.start).initializeMemory(as: UInt8.self, repeating: 0, count: count)
    let width = Int32(clamping: buffer.rows.width)
    let surface = makeSurface(bytes, Self.pixelFormat, width, Int32(clamping: buffer.rows.height), 4 &* width)
    let context = makeContext(surface)
    scale(context, Double(buffer.rows.width) / size.width, Double(buffer.rows.height) / size.height)
    render(page, context)
    let hasFailed = status(context) != 0
    destroyContext(context)
    destroySurface(surface)
    guard !hasFailed else { throw LaminaError("the PDF's page cannot be drawn") }
    for start in stride(from: 0, to: count, by: 4) where bytes[start + 3] > 0 {
      let alpha = Int(bytes[start + 3])
      func straight(_ offset: Int) -> UInt8 { UInt8(clamping: (Int(bytes[start + offset]) * 255 + alpha / 2) / alpha) }
      let blue = straight(0)
      let green = straight(1)
      let red = straight(2)
      bytes[start] = red
      bytes[start + 1] = green
      bytes[start + 2] = blue
    }
  }
}
