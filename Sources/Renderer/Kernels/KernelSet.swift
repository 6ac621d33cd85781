import CCPU
import LaminaKernelInterface

/// This folder is built three times: as it is, and through the links `KernelsAVX2` and `KernelsAVX512`.
///
/// Nothing here may use `Array` or other generic code that is not inlined. The linker keeps one copy of each
/// specialisation, and if that were an AVX one, the baseline would die of an illegal instruction.
package struct KernelSet: Kernels {
  /// What the compiler really built, since one that ignores the flags for AVX2 builds only baselines. With a stored
  /// property, it would emit a shared function that copies it.
  package var name: String {
    guard lamina_built_with_avx2() else { return "baseline" }
    return Wide.lanes == 16 ? "avx512" : "avx2"
  }

  package init() {}
}
