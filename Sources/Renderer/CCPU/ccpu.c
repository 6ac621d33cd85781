#define _GNU_SOURCE
#include "ccpu.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

bool lamina_cpu_has_avx2(void) {
#if defined(__x86_64__)
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

bool lamina_cpu_has_avx512(void) {
#if defined(__x86_64__)
  return lamina_cpu_has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#else
  return false;
#endif
}

int lamina_usable_cores(void) {
#if defined(__linux__)
  cpu_set_t set;
  if (sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  long online = sysconf(_SC_NPROCESSORS_ONLN);
  return online > 0 ? (int)online : 1;
}

extern char **environ;
char **lamina_environment(void) { return environ; }

void *lamina_thread_start(size_t stack_size, void *(*body)(void *), void *context) {
  pthread_attr_t attributes;
  pthread_t thread;
  if (pthread_attr_init(&attributes) != 0) return NULL;
  bool started = pthread_attr_setstacksize(&attributes, stack_size) == 0 &&
                 pthread_create(&thread, &attributes, body, context) == 0;
  pthread_attr_destroy(&attributes);
  return started ? (void *)thread : NULL;
}

void lamina_thread_move_away(void *thread) {
#if defined(__linux__)
  cpu_set_t allowed, others;
  int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  others = allowed;
  CPU_CLR(here, &others);
  if (pthread_setaffinity_np((pthread_t)thread, sizeof others, &others) != 0) return;
  pthread_setaffinity_np((pthread_t)thread, sizeof allowed, &allowed);
#else
  (void)thread;
#endif
}

void lamina_thread_join(void *thread) { pthread_join((pthread_t)thread, NULL); }

size_t lamina_deepen_main_stack(void) {
#if defined(__linux__)
  // Linux leaves at least twice as much free below the stack.
  const size_t wanted = 64 << 20;
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return 0;
  if (limit.rlim_cur < wanted) limit.rlim_cur = wanted;
  if (setrlimit(RLIMIT_STACK, &limit) == 0) return wanted;
#endif
  return 0;
}

void *lamina_allocate_picture(size_t size) {
#if defined(MADV_HUGEPAGE)
  // Beyond this size, `calloc` leaves pages untouched until they are used, which a damaged file's never are.
  const size_t huge_page = 2 << 20, largest = 32 << 20;
  void *block;
  if (size >= 2 * huge_page && size <= largest && posix_memalign(&block, huge_page, size) == 0) {
    madvise(block, size, MADV_HUGEPAGE);
    return memset(block, 0, size);
  }
#endif
  return calloc(size, 1);
}

#if defined(__GLIBC__)
#include <malloc.h>

void lamina_keep_freed_memory(void) {
  // The most that glibc would raise them to by itself.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  // Or a thread's heap would grow by a system call for every few pages. Untouched pages cost nothing.
  mallopt(M_TOP_PAD, 60 << 20);
}
#else
void lamina_keep_freed_memory(void) {}
#endif
