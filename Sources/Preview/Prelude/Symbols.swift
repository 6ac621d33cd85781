import Glibc

/// Apple's systems have small negative handles for "any library", which code spells out, and which would crash here.
public func dlsym(_ handle: UnsafeMutableRawPointer?, _ name: String) -> UnsafeMutableRawPointer? {
  name.withCString { Glibc.dlsym(Int(bitPattern: handle) < 0 ? nil : handle, $0) }
}
