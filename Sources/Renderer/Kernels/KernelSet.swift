import CCPU
import LaminaKernelInterface

/// This folder is built twice: as it is, and through the link `LaminaKernelsAVX2` for Haswell.
///
/// Nothing here may use `Array` or other generic code that is not inlined. The linker keeps one copy of each
/// specialisation, and if that were the AVX2 one, the baseline would die of an illegal instruction.
package struct KernelSet: Kernels {
  /// What the compiler really built, since one that ignores the flags for AVX2 builds the baseline twice. With a stored
  /// property, it would emit a shared function that copies it.
  package var name: String { lamina_built_with_avx2() ? "avx2" : "baseline" }

  package init() {}
}
