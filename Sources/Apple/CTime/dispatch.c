// libdispatch has no calls that tell these things, and a queue or a work item may be older than the clock that runs it.
#include <stddef.h>

#include "ctime.h"

// How queues and sources begin.
struct object {
  const void *kind;
  int32_t inner_references, references;
  void *next, *target, *context, *finalizer, *items;
  uint64_t state, serial_number;
  const char *label;
  uint16_t width;
};

// The bits from this one up count suspensions, or say that the object is not yet active.
static const uint64_t least_suspended_state = UINT64_C(1) << 55;

struct block {
  const void *kind;
  int32_t flags, reserved;
  void *function;
  const struct {
    unsigned long reserved, size;
  } *descriptor;
};

struct work_item {
  struct block block;
  unsigned long mark, flags;
  uint32_t state;
  int32_t runs;
};

static const unsigned long work_item_mark = 0xD159B10C;
enum { barrier_flag = 1, cancelled_state = 1 };

void *lamina_dispatch_target(void *object) { return ((struct object *)object)->target; }

bool lamina_dispatch_is_serial(void *queue) { return ((struct object *)queue)->width == 1; }

bool lamina_dispatch_is_suspended(void *object) {
  return __atomic_load_n(&((struct object *)object)->state, __ATOMIC_RELAXED) >= least_suspended_state;
}

int32_t lamina_dispatch_references(void *object) {
  return __atomic_load_n(&((struct object *)object)->references, __ATOMIC_RELAXED);
}

bool lamina_knows_dispatch(void) {
  void *main_queue = lamina_system_function("_dispatch_main_q");
  const char *(*label_of)(void *) = lamina_system_function("dispatch_queue_get_label");
  if (!main_queue || !label_of) return false;
  return ((struct object *)main_queue)->label == label_of(main_queue) && lamina_dispatch_is_serial(main_queue);
}

void lamina_block_call(void *block) { ((void (*)(void *))((struct block *)block)->function)(block); }

void lamina_block_call_with_index(void *block, long index) {
  ((void (*)(void *, long))((struct block *)block)->function)(block, index);
}

static const struct work_item *as_work_item(void *block) {
  const struct work_item *item = block;
  return item->block.descriptor->size >= sizeof *item && item->mark == work_item_mark ? item : NULL;
}

bool lamina_block_is_barrier(void *block) {
  const struct work_item *item = as_work_item(block);
  return item && item->flags & barrier_flag;
}

bool lamina_block_is_cancelled(void *block) {
  const struct work_item *item = as_work_item(block);
  return item && __atomic_load_n(&item->state, __ATOMIC_RELAXED) & cancelled_state;
}

bool lamina_block_has_run(void *block) {
  const struct work_item *item = as_work_item(block);
  return item && __atomic_load_n(&item->runs, __ATOMIC_ACQUIRE) > 0;
}
