#ifndef LAMINA_CCPU_H
#define LAMINA_CCPU_H

#include <stdbool.h>
#include <stddef.h>

/// Whether the processor and the system run code that was built for Haswell.
bool lamina_cpu_has_avx2(void);

/// The same for x86-64-v4.
bool lamina_cpu_has_avx512(void);

/// Whether the Swift module that imports this is being built with AVX2.
static inline __attribute__((always_inline)) bool lamina_built_with_avx2(void) {
#if defined(__AVX2__)
  return true;
#else
  return false;
#endif
}

#if defined(LAMINA_WANTS_AVX2) && defined(__x86_64__) && !defined(__AVX2__)
#warning "This toolchain ignores -Xarch_x86_64, so Lamina is built without AVX2 and is slower. Use Swift 6.3 or later."
#endif

/// Asks for a cache line ahead of its use. Any address is safe.
static inline __attribute__((always_inline)) void lamina_prefetch(const void *address) { __builtin_prefetch(address); }

/// The same address, about whose memory the compiler then knows nothing.
static inline __attribute__((always_inline)) void *lamina_opaque(void *address) {
  __asm__ volatile("" : "+r"(address) : : "memory");
  return address;
}

/// Lets the main thread's stack grow, and returns how far it may. 0 if that is not known.
size_t lamina_deepen_main_stack(void);

/// Zeros, to be given to `free`, in huge pages where Linux has them. Touching small ones for the first time takes a fifth
/// of the time that decoding a PNG does.
void *lamina_allocate_picture(size_t size);

/// Asks glibc to keep some freed memory, which the next frame would otherwise take from the system page by page. It
/// holds for the whole process, so only the command calls it.
void lamina_keep_freed_memory(void);

/// The cores in this process's affinity mask.
int lamina_usable_cores(void);

/// `environ`, which Swift 6 will not read, since it is a mutable global.
char **lamina_environment(void);

/// Starts a thread, or returns NULL. `pthread_t` is imported differently on every platform, so it stays in C.
void *lamina_thread_start(size_t stack_size, void *(*body)(void *), void *context);
/// Linux may queue a new thread behind its parent for milliseconds while another core idles. This moves it, unpinned.
void lamina_thread_move_away(void *thread);
void lamina_thread_join(void *thread);

#endif
