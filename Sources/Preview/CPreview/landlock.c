// Landlock's calls, which the C library does not wrap. Its numbers are written out, since a system's headers may be older
// than its kernel.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cpreview.h"

enum { create_ruleset = 444, add_rule = 445, restrict_self = 446 };
enum { ask_version = 1, path_beneath = 1 };

enum {
  run_file = 1 << 0,
  write_file = 1 << 1,
  read_file = 1 << 2,
  read_folder = 1 << 3,
  remove_folder = 1 << 4,
  remove_file = 1 << 5,
  make_folder = 1 << 7,
  make_file = 1 << 8,
  make_link = 1 << 12,
  move_between_folders = 1 << 13,
  truncate_file = 1 << 14,
};

// All that this kernel can refuse to do to files. What it cannot, and all that is not about files, seccomp refuses.
static uint64_t known_rights(void) {
  int version = lamina_landlock_version();
  int count = version >= 3 ? 15 : version == 2 ? 14 : 13;
  return (UINT64_C(1) << count) - 1;
}

int lamina_landlock_version(void) {
  long version = syscall(create_ruleset, NULL, 0L, (long)ask_version);
  return version < 0 ? 0 : (int)version;
}

int lamina_landlock_begin(void) {
  uint64_t refused = known_rights();
  return (int)syscall(create_ruleset, &refused, sizeof refused, 0L);
}

bool lamina_landlock_allow(int rules, const char *path, bool writing, bool running) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t place;
  } rule = {read_file | (writing ? write_file | truncate_file : 0), open(path, O_PATH | O_CLOEXEC)};
  if (rule.place < 0) return false;
  if (running) rule.rights |= run_file;
  struct stat status;
  if (fstat(rule.place, &status) == 0 && S_ISDIR(status.st_mode)) {
    rule.rights |= read_folder;
    if (writing) rule.rights |= remove_folder | remove_file | make_folder | make_file | make_link | move_between_folders;
  }
  rule.rights &= known_rights();
  bool is_added = syscall(add_rule, (long)rules, (long)path_beneath, &rule, 0L) == 0;
  close(rule.place);
  return is_added;
}

bool lamina_landlock_enforce(int rules) {
  return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && syscall(restrict_self, (long)rules, 0L) == 0;
}
