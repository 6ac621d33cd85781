import CCPU
import LaminaKernelInterface
import LaminaKernels
import LaminaKernelsAVX2
import LaminaKernelsAVX512

/// What `KernelChoice` chooses from.
@_silgen_name("lamina_kernel_sets") package func kernelSets() -> [any Kernels] {
  [LaminaKernels.KernelSet()] + (lamina_cpu_has_avx2() ? [LaminaKernelsAVX2.KernelSet()] : [])
    + (lamina_cpu_has_avx512() ? [LaminaKernelsAVX512.KernelSet()] : [])
}
