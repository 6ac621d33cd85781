import CCPU
import LaminaKernelInterface
import LaminaKernels
import LaminaKernelsAVX2
import LaminaKernelsAVX512
import LaminaSupport

package enum KernelChoice {
  package static let baseline: any Kernels = LaminaKernels.KernelSet()

  /// Those that this processor runs, from the slowest.
  package static let all: [any Kernels] =
    [baseline] + (lamina_cpu_has_avx2() ? [LaminaKernelsAVX2.KernelSet()] : [])
    + (lamina_cpu_has_avx512() ? [LaminaKernelsAVX512.KernelSet()] : [])
  package static let fastest = all[all.count - 1]

  /// A warning if this processor has AVX2 and the build has not.
  package static var shortfall: String? {
    guard lamina_cpu_has_avx2(), fastest.name == baseline.name else { return nil }
    return "this build has no AVX2 kernels, and is slower than it could be; build with Swift 6.3 or later"
  }

  package static let current: any Kernels = all.first { $0.name == environmentVariable("LAMINA_KERNELS") } ?? fastest
}
