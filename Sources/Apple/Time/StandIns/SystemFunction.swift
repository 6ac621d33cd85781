import CTime

typealias Address = UnsafeMutableRawPointer

/// A function of the C library, libdispatch or Foundation, whose type is `Signature`.
struct SystemFunction<Signature>: @unchecked Sendable {
  /// The function itself, whether or not calls to its name are redirected. If the system lacks it, nothing calls it.
  let real: Signature
  private let name: String

  init(_ name: String) {
    self.name = name
    real = unsafeBitCast(lamina_system_function(name), to: Signature.self)
  }

  /// With a `caller`, only the calls of that library are redirected.
  func redirect(from caller: Library? = nil, to standIn: Signature) {
    lamina_redirect(name, caller?.rawValue, unsafeBitCast(standIn, to: Address.self))
  }
}

enum Library: String {
  case foundation = "libFoundation.so"
}
