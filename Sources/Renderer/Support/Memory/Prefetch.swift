import CCPU

extension ArraySlice {
  /// For a loop over many small paths, which would otherwise wait for memory at each. It asks for what the first two words
  /// point to in an element a little after `index`. They need not be pointers: a wrong guess only wastes a hint.
  @inlinable @inline(__always) package func prefetchPath(after index: Int) {
    let ahead = index &+ 6
    guard ahead < endIndex, 16 <= MemoryLayout<Element>.size else { return }
    withUnsafeBufferPointer { elements in
      guard let first = elements.baseAddress else { return }
      prefetchTargets(ofWordsAt: UnsafeRawPointer(first + (ahead - startIndex)))
    }
  }
}

@usableFromInline package func prefetchTargets(ofWordsAt place: UnsafeRawPointer) {
  let verbs = place.loadUnaligned(as: UInt.self)
  let points = place.loadUnaligned(fromByteOffset: 8, as: UInt.self)
  lamina_prefetch(UnsafeRawPointer(bitPattern: verbs))
  lamina_prefetch(UnsafeRawPointer(bitPattern: points))
  lamina_prefetch(UnsafeRawPointer(bitPattern: points &+ 64))
  lamina_prefetch(UnsafeRawPointer(bitPattern: points &+ 128))
}
