import CCPU
import LaminaKernelInterface
import LaminaKernels
import LaminaKernelsAVX2
import LaminaSupport

package enum KernelChoice {
  package static let baseline: any Kernels = LaminaKernels.KernelSet()

  /// The fastest set that this processor runs.
  package static let fastest: any Kernels = lamina_cpu_has_avx2() ? LaminaKernelsAVX2.KernelSet() : baseline

  package static let current: any Kernels = environmentVariable("LAMINA_KERNELS") == "baseline" ? baseline : fastest
}
