// An executable's own definition of a function comes before that of the C library.
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdbool.h>

/// The definition that ours hides.
#define SYSTEM(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))
