// A call into another library goes through a slot that the loader fills, and this writes other addresses there. Unlike
// definitions of the same names, that changes nothing in a program that never draws, and hides nothing from a sanitizer.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "ctime.h"

#if defined(__x86_64__)
enum { call_slot = R_X86_64_JUMP_SLOT, address_slot = R_X86_64_GLOB_DAT };
#elif defined(__aarch64__)
enum { call_slot = R_AARCH64_JUMP_SLOT, address_slot = R_AARCH64_GLOB_DAT };
#else
#error "The picture's clock runs on x86-64 and on 64-bit Arm."
#endif

struct redirection {
  const char *name, *caller;
  void *stand_in;
};

struct library {
  char *path;
  uintptr_t base;
  const Elf64_Phdr *segments;
  int segment_count;
};

struct libraries {
  struct library *all;
  size_t count;
};

static const char swift_core[] = "libswiftCore.so";

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct redirection *redirections;
static size_t redirection_count;
// How many libraries had ever been loaded when the redirections were last applied.
static unsigned long long loads_seen;

void *lamina_system_function(const char *name) { return dlsym(RTLD_DEFAULT, name); }

bool lamina_has_shared_libraries(void) { return dlopen("libswiftDispatch.so", RTLD_LAZY | RTLD_NOLOAD) != NULL; }

static int by_name(const void *first, const void *second) {
  return strcmp(((const struct redirection *)first)->name, ((const struct redirection *)second)->name);
}

static void *grown(void *array, size_t count, size_t size) {
  void *larger = realloc(array, (count + 1) * size);
  if (!larger) abort();
  return larger;
}

void lamina_redirect(const char *name, const char *caller, void *stand_in) {
  pthread_mutex_lock(&lock);
  redirections = grown(redirections, redirection_count, sizeof *redirections);
  redirections[redirection_count++] = (struct redirection){strdup(name), caller ? strdup(caller) : NULL, stand_in};
  loads_seen = 0;
  pthread_mutex_unlock(&lock);
}

static bool ends_with(const char *text, const char *end) {
  return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static const Elf64_Phdr *segment(const struct library *library, Elf64_Word type) {
  for (int index = 0; index < library->segment_count; index++) {
    if (library->segments[index].p_type == type) return &library->segments[index];
  }
  return NULL;
}

static const Elf64_Dyn *entries(const struct library *library) {
  static const Elf64_Dyn none = {.d_tag = DT_NULL};
  const Elf64_Phdr *dynamic = segment(library, PT_DYNAMIC);
  return dynamic ? (const Elf64_Dyn *)(library->base + dynamic->p_vaddr) : &none;
}

static uintptr_t number(const struct library *library, Elf64_Sxword tag) {
  for (const Elf64_Dyn *entry = entries(library); entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == tag) return entry->d_un.d_val;
  }
  return 0;
}

// The loader adds the base to these only where it can write.
static const void *table(const struct library *library, Elf64_Sxword tag) {
  uintptr_t place = number(library, tag);
  return (const void *)(place < library->base ? library->base + place : place);
}

// Others, such as libdispatch and allocators, keep the real system.
static bool is_swift(const struct library *library) {
  const char *names = table(library, DT_STRTAB);
  for (const Elf64_Dyn *entry = entries(library); entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == DT_NEEDED && strcmp(names + entry->d_un.d_val, swift_core) == 0) return true;
  }
  return ends_with(library->path, swift_core);
}

static void fill(const struct library *library, void **slot, void *function) {
  if (*slot == function) return;
  uintptr_t page_size = getpagesize();
  uintptr_t page = (uintptr_t)slot & -page_size;
  const Elf64_Phdr *sealed = segment(library, PT_GNU_RELRO);
  uintptr_t start = sealed ? library->base + sealed->p_vaddr : 0;
  bool is_sealed = sealed && page >= (start & -page_size) && page < ((start + sealed->p_memsz) & -page_size);
  if (is_sealed && mprotect((void *)page, page_size, PROT_READ | PROT_WRITE) != 0) return;
  __atomic_store_n(slot, function, __ATOMIC_RELEASE);
  if (is_sealed) mprotect((void *)page, page_size, PROT_READ);
}

static void redirect_slots(const struct library *library, const Elf64_Rela *slots, size_t first, size_t bytes) {
  const Elf64_Sym *symbols = table(library, DT_SYMTAB);
  const char *names = table(library, DT_STRTAB);
  for (size_t index = first; index < bytes / sizeof *slots; index++) {
    Elf64_Xword info = slots[index].r_info;
    if (ELF64_R_TYPE(info) != call_slot && ELF64_R_TYPE(info) != address_slot) continue;
    struct redirection key = {.name = names + symbols[ELF64_R_SYM(info)].st_name};
    const struct redirection *found = bsearch(&key, redirections, redirection_count, sizeof key, by_name);
    if (!found || (found->caller && !ends_with(library->path, found->caller))) continue;
    fill(library, (void **)(library->base + slots[index].r_offset), found->stand_in);
  }
}

static void redirect_calls_from(const struct library *library) {
  // This waits for a library that another thread is still loading, and keeps it from being unloaded.
  void *handle = dlopen(*library->path ? library->path : NULL, RTLD_LAZY | RTLD_NOLOAD);
  if (!handle) return;
  if (is_swift(library)) {
    redirect_slots(library, table(library, DT_JMPREL), 0, number(library, DT_PLTRELSZ));
    redirect_slots(library, table(library, DT_RELA), number(library, DT_RELACOUNT), number(library, DT_RELASZ));
  }
  dlclose(handle);
}

static int count_loads(struct dl_phdr_info *info, size_t size, void *loads) {
  *(unsigned long long *)loads = info->dlpi_adds;
  return true;
}

static int list_library(struct dl_phdr_info *info, size_t size, void *context) {
  struct libraries *list = context;
  list->all = grown(list->all, list->count, sizeof *list->all);
  list->all[list->count++] = (struct library){strdup(info->dlpi_name), info->dlpi_addr, info->dlpi_phdr, info->dlpi_phnum};
  return false;
}

void lamina_apply_redirections(void) {
  pthread_mutex_lock(&lock);
  unsigned long long loads = 0;
  dl_iterate_phdr(count_loads, &loads);
  if (loads != loads_seen) {
    loads_seen = loads;
    qsort(redirections, redirection_count, sizeof *redirections, by_name);
    struct libraries list = {0};
    dl_iterate_phdr(list_library, &list);
    for (size_t index = 0; index < list.count; index++) {
      redirect_calls_from(&list.all[index]);
      free(list.all[index].path);
    }
    free(list.all);
  }
  pthread_mutex_unlock(&lock);
}
