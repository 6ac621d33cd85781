// What a preview needs of the process that Swift cannot say: a clock, queues and dice that take the place of the system's, and
// the list of a library's types.
#pragma once
#include <stdbool.h>

typedef void (*lamina_scheduler)(double delay, void *_Nonnull work);

/// From now on the calling thread's clocks tell `now()` seconds after `start_date`, and what it queues goes to `schedule`.
void lamina_take_over_time(double start_date, double (*_Nonnull now)(void), lamina_scheduler _Nonnull schedule);
void lamina_give_back_time(void);

/// Starts the random numbers afresh. They are a fixed sequence while time is taken over.
void lamina_reset_dice(void);

/// Runs what a scheduler was given, once.
void lamina_run_work(void *_Nonnull work);

/// Runs what waits on the main queue, and tells whether anything did. A run loop with a timer would never get to it.
bool lamina_drain_main_queue(void);

/// The metadata of the type that a record in a library's `swift5_type_metadata` section names. Null for a generic one.
const void *_Nullable lamina_type_of_record(const void *_Nonnull record);

/// Asks the kernel to end this process when its parent ends.
void lamina_end_with_parent(void);
