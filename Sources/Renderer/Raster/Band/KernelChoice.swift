import CCPU
import LaminaKernelInterface
import LaminaKernels
import LaminaKernelsAVX2
import LaminaSupport

package enum KernelChoice {
  package static let baseline: any Kernels = LaminaKernels.KernelSet()

  /// The fastest set that this processor runs.
  package static let fastest: any Kernels = lamina_cpu_has_avx2() ? LaminaKernelsAVX2.KernelSet() : baseline

  /// A warning if this processor has AVX2 and the build has not.
  package static var shortfall: String? {
    guard lamina_cpu_has_avx2(), fastest.name == baseline.name else { return nil }
    return "this build has no AVX2 kernels, and is slower than it could be; build with Swift 6.3 or later"
  }

  package static let current: any Kernels = environmentVariable("LAMINA_KERNELS") == "baseline" ? baseline : fastest
}
