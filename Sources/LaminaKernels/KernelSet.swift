import LaminaKernelInterface

/// This folder is built twice: as it is, and through the link `LaminaKernelsAVX2` for Haswell.
///
/// Nothing here may use `Array` or other generic code that is not inlined. The linker keeps one copy of each
/// specialisation, and if that were the AVX2 one, the baseline would die of an illegal instruction.
package struct KernelSet: Kernels {
  // With a stored property, the compiler would emit a shared function that copies it.
  #if AVX2
    package var name: String { "avx2" }
  #else
    package var name: String { "baseline" }
  #endif

  package init() {}
}
