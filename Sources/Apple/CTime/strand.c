#define _GNU_SOURCE
#include <unistd.h>

#include "ctime.h"

static _Thread_local void *current;

void *lamina_strand(void) { return current; }

void lamina_set_strand(void *strand) { current = strand; }

int32_t lamina_thread_id(void) { return gettid(); }
