// An executable's own definition of a function comes before that of the C library or of libdispatch.
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>

/// The definition that ours hides.
#define SYSTEM(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

/// Whether this thread is running a preview's code.
extern _Thread_local bool lamina_is_taken_over;
