// The kernel cannot be told to let modes and dates change in one folder only, so a confined preview can change none.
// Foundation sets them whenever it copies a file, and would fail. So within the container, trying counts as success.
#include "interposing.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "cpreview.h"

static char *container;

void lamina_excuse_attributes_in(const char *folder) { container = strdup(folder); }

static int excused(int result, const char *path) {
  if (result == 0 || errno != EPERM || !container) return result;
  char real[PATH_MAX];
  if (!realpath(path, real)) return -1;
  size_t length = strlen(container);
  errno = EPERM;
  return strncmp(real, container, length) == 0 && real[length] == '/' ? 0 : -1;
}

static int excused_if_open(int result, int descriptor) {
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
  return excused(result, path);
}

int chmod(const char *path, mode_t mode) { return excused(SYSTEM(chmod)(path, mode), path); }
int chown(const char *path, uid_t user, gid_t group) { return excused(SYSTEM(chown)(path, user, group), path); }
int utimes(const char *path, const struct timeval dates[2]) { return excused(SYSTEM(utimes)(path, dates), path); }
int fchmod(int file, mode_t mode) { return excused_if_open(SYSTEM(fchmod)(file, mode), file); }
int fchown(int file, uid_t user, gid_t group) { return excused_if_open(SYSTEM(fchown)(file, user, group), file); }
int futimens(int file, const struct timespec dates[2]) { return excused_if_open(SYSTEM(futimens)(file, dates), file); }
