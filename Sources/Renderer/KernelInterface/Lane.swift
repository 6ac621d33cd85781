extension UnsafeMutablePointer where Pointee: BitwiseCopyable {
  /// One field of one item, in a list whose elements each hold eight items as vectors.
  @inlinable @inline(__always)
  package subscript<Scalar: BitwiseCopyable>(field: KeyPath<Pointee, SIMD8<Scalar>>, item: Int) -> Scalar {
    get { place(of: field, item).load(as: Scalar.self) }
    nonmutating set { place(of: field, item).storeBytes(of: newValue, as: Scalar.self) }
  }

  @inlinable @inline(__always)
  func place<Scalar>(of field: KeyPath<Pointee, SIMD8<Scalar>>, _ item: Int) -> UnsafeMutableRawPointer {
    UnsafeMutableRawPointer(self + item >> 3)
      + (MemoryLayout<Pointee>.offset(of: field).unsafelyUnwrapped &+ (item & 7) &* MemoryLayout<Scalar>.stride)
  }
}
