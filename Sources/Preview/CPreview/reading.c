// Tells which files a preview reads, whether through Lamina, Foundation or the C library.
#undef _FORTIFY_SOURCE
#include "interposing.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cpreview.h"

static lamina_read_observer observer;

void lamina_observe_reads(lamina_read_observer new_observer) { observer = new_observer; }

static int open_observed(int folder, const char *path, int flags, va_list rest) {
  mode_t mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
  if (observer && (flags & O_ACCMODE) != O_WRONLY) observer(folder, path);
  return SYSTEM(openat)(folder, path, flags, mode);
}

int openat(int folder, const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int descriptor = open_observed(folder, path, flags, rest);
  va_end(rest);
  return descriptor;
}

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int descriptor = open_observed(AT_FDCWD, path, flags, rest);
  va_end(rest);
  return descriptor;
}

FILE *fopen(const char *restrict path, const char *restrict mode) {
  if (observer && strpbrk(mode, "r+")) observer(AT_FDCWD, path);
  return SYSTEM(fopen)(path, mode);
}
