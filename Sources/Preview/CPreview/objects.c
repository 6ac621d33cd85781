// An object hashes by its address, so a set of objects has the same order on every run only if they have the same
// addresses. Those of the preview's own classes come one after another from a fixed place, which is never used again.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "cpreview.h"
#include "ctime.h"

// The start of a class's metadata, where there is no Objective-C.
struct metadata {
  uintptr_t kind;
  const void *superclass;
  uint32_t layout[6];
  uintptr_t descriptor;
};

enum { class_kind = 0, header_size = 16, alignment = 16, room = 256 << 20 };

// The kernel puts nothing here by itself, even where addresses have only 39 bits.
static char *const start = (char *)0x1000000000;
static atomic_size_t used;
static uintptr_t library_start, library_end;
static void *(*system_allocate)(const struct metadata *type, size_t size, size_t alignment_mask);
static void (*system_free)(void *memory);

static bool is_previews_class(const struct metadata *type) {
  return type->kind == class_kind && type->descriptor >= library_start && type->descriptor < library_end;
}

static void *allocate(const struct metadata *type, size_t size, size_t alignment_mask) {
  void *object = system_allocate(type, size, alignment_mask);
  if (!is_previews_class(type) || alignment_mask >= alignment) return object;
  size_t length = (size + alignment - 1) & -alignment;
  size_t offset = atomic_fetch_add(&used, length);
  if (offset + length > room) return object;
  // Only Swift knows what the header of a new object holds.
  memcpy(start + offset, object, header_size);
  system_free(object);
  return start + offset;
}

static void release(void *memory) {
  if ((uintptr_t)memory - (uintptr_t)start >= room) system_free(memory);
}

static int find_end_of_library(struct dl_phdr_info *info, size_t size, void *context) {
  if (info->dlpi_addr != library_start) return false;
  for (int index = 0; index < info->dlpi_phnum; index++) {
    uintptr_t end = library_start + info->dlpi_phdr[index].p_vaddr + info->dlpi_phdr[index].p_memsz;
    if (end > library_end) library_end = end;
  }
  return true;
}

void lamina_fix_addresses_of_objects(void *library) {
  struct link_map *map;
  if (system_allocate || dlinfo(library, RTLD_DI_LINKMAP, &map) != 0) return;
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  if (mmap(start, room, PROT_READ | PROT_WRITE, flags, -1, 0) != start) return;
  library_start = map->l_addr;
  dl_iterate_phdr(find_end_of_library, NULL);
  system_allocate = lamina_system_function("swift_allocObject");
  system_free = lamina_system_function("free");
  lamina_redirect("swift_allocObject", map->l_name, allocate);
  lamina_redirect("free", "libswiftCore.so", release);
}
