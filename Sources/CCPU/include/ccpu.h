#ifndef LAMINA_CCPU_H
#define LAMINA_CCPU_H

#include <stdbool.h>
#include <stddef.h>

/// Whether the processor and the system run code that was built for Haswell.
bool lamina_cpu_has_avx2(void);

/// Asks for a cache line ahead of its use. Any address is safe.
static inline __attribute__((always_inline)) void lamina_prefetch(const void *address) { __builtin_prefetch(address); }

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
