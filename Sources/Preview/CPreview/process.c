#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "cpreview.h"

// The start of a type's descriptor in Swift's stable ABI. Its pointers are offsets from where they stand.
struct descriptor {
  uint32_t flags;
  int32_t parent, name, accessor;
};

struct metadata_response {
  const void *metadata;
  size_t state;
};

enum { is_generic = 0x80, indirection_bits = 3, complete_metadata = 0 };

static const void *target(const int32_t *offset) { return (const char *)offset + *offset; }

const void *lamina_type_of_record(const void *record) {
  const int32_t *offset = record;
  if (*offset == 0 || *offset & indirection_bits) return NULL;
  const struct descriptor *type = target(offset);
  if (type->flags & is_generic || type->accessor == 0) return NULL;
  __attribute__((swiftcall)) struct metadata_response (*access)(size_t request) = target(&type->accessor);
  return access(complete_metadata).metadata;
}

void lamina_end_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void lamina_close_inherited_descriptors(void) { closefrom(STDERR_FILENO + 1); }

void lamina_print_by_lines(void) { setlinebuf(stdout); }

const char *lamina_swift_library(void) {
  Dl_info library;
  return dladdr(dlsym(RTLD_DEFAULT, "swift_retain"), &library) ? library.dli_fname : NULL;
}
