import Lamina

/// The functions of libmicrohttpd.
package struct MicroHTTP: SystemLibrary {
  typealias Text = UnsafePointer<CChar>
  typealias Handler =
    @convention(c) (
      Handle, Handle, Text?, Text?, Text?, Text?, UnsafeMutablePointer<UInt>?, UnsafeMutablePointer<Handle>?
    ) -> Int32
  typealias Farewell = @convention(c) (Handle, Handle, UnsafeMutablePointer<Handle>?, Int32) -> Void

  package enum Code {
    /// A thread for each connection, and one that accepts them.
    package static let threads: UInt32 = 4 | 8 | 64 | 1024
    package static let connectionLimit: Int32 = 2
    package static let connectionTimeout: Int32 = 3
    package static let onCompletion: Int32 = 4
    package static let listeningSocket: Int32 = 12
    package static let header: Int32 = 1
    package static let queryArgument: Int32 = 8
    package static let copyTheBytes: Int32 = 2
  }

  let start: @convention(c) (UInt32, UInt16, Handle, Handle, Handler, Handle, _ options: Handle) -> Handle
  let lookUp: @convention(c) (Handle, Int32, Text) -> Text?
  let makeResponse: @convention(c) (UInt, Handle, Int32) -> Handle
  let addHeader: @convention(c) (Handle, Text, Text) -> Int32
  let queueResponse: @convention(c) (Handle, UInt32, Handle) -> Int32
  let destroyResponse: @convention(c) (Handle) -> Void

  package static let source = DynamicLibrary.Source(
    "microhttpd", version: 12, package: "libmicrohttpd12", neededFor: "lamina live")

  package init(_ library: DynamicLibrary) throws {
    start = try library.function("MHD_start_daemon_va")
    lookUp = try library.function("MHD_lookup_connection_value")
    makeResponse = try library.function("MHD_create_response_from_buffer")
    addHeader = try library.function("MHD_add_response_header")
    queueResponse = try library.function("MHD_queue_response")
    destroyResponse = try library.function("MHD_destroy_response")
  }
}

extension CVaListPointer {
  /// Swift has no type for a C function that takes a `va_list`. It is passed as the address of its record.
  func withAddress<Value>(_ body: (Handle) -> Value) -> Value {
    var list = self
    return withUnsafeMutableBytes(of: &list) { bytes in
      body(bytes.count == MemoryLayout<Handle>.size ? bytes.load(as: Handle.self) : bytes.baseAddress)
    }
  }
}
