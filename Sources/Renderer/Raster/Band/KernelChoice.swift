import CCPU
import LaminaKernelInterface
import LaminaSupport

/// `Lamina` defines it, and the linker joins the two. So the modules between are compiled while the kernels are.
@_silgen_name("lamina_kernel_sets") private func kernelSets() -> [any Kernels]

package enum KernelChoice {
  /// Those that this processor runs, from the slowest.
  package static let all: [any Kernels] = kernelSets()
  package static let baseline = all[0]
  package static let fastest = all[all.count - 1]

  /// A warning if this processor has AVX2 and the build has not.
  package static var shortfall: String? {
    guard lamina_cpu_has_avx2(), fastest.name == baseline.name else { return nil }
    return "this build has no AVX2 kernels, and is slower than it could be; build with Swift 6.3 or later"
  }

  package static let current: any Kernels = all.first { $0.name == environmentVariable("LAMINA_KERNELS") } ?? fastest
}
