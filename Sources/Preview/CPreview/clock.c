// Clocks and queues that follow a preview's time.
#include "interposing.h"

#include <math.h>
#include <poll.h>
#include <stdint.h>
#include <sys/eventfd.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <time.h>

#include "cpreview.h"

// The toolchain keeps these declarations where only Swift looks.
typedef void (^dispatch_block_t)(void);
typedef uint64_t dispatch_time_t;
typedef void *dispatch_queue_t;
#define DISPATCH_TIME_NOW 0
#define DISPATCH_TIME_FOREVER UINT64_MAX
extern dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta);
extern dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta);
extern void *_Block_copy(const void *block);
extern void _Block_release(const void *block);

#define SWIFT_CALL __attribute__((swiftcall))

_Thread_local bool lamina_is_taken_over;
static double date_at_start;
static double (*seconds_so_far)(void);
static lamina_scheduler scheduler;

static const double steady_clock_at_start = 1;

extern SWIFT_CALL void (*swift_task_enqueueGlobal_hook)(void *job, SWIFT_CALL void (*original)(void *job));
extern SWIFT_CALL void swift_job_run(void *job, void *executor, uintptr_t implementation);
extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *message);

static SWIFT_CALL void enqueue_task(void *job, SWIFT_CALL void (*original)(void *job)) {
  if (!lamina_is_taken_over) return original(job);
  scheduler(0, _Block_copy(^{ swift_job_run(job, NULL, 0); }));
}

void lamina_take_over_time(double start_date, double (*now)(void), lamina_scheduler schedule) {
  date_at_start = start_date;
  seconds_so_far = now;
  scheduler = schedule;
  swift_task_enqueueGlobal_hook = enqueue_task;
  lamina_is_taken_over = true;
}

void lamina_give_back_time(void) { lamina_is_taken_over = false; }

void lamina_run_work(void *work) {
  ((dispatch_block_t)work)();
  _Block_release(work);
}

bool lamina_drain_main_queue(void) {
  struct pollfd queue = {.fd = _dispatch_get_main_queue_handle_4CF(), .events = POLLIN};
  eventfd_t wakes;
  if (poll(&queue, 1, 0) <= 0 || eventfd_read(queue.fd, &wakes) != 0) return false;
  _dispatch_main_queue_callback_4CF(NULL);
  return true;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  static int (*_Atomic real)(clockid_t, struct timespec *);
  if (!real) real = SYSTEM(clock_gettime);
  if (!lamina_is_taken_over) return real(clock, time);
  double seconds = seconds_so_far();
  double start = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE ? date_at_start : steady_clock_at_start;
  *time = (struct timespec){.tv_sec = (time_t)(start + floor(seconds)), .tv_nsec = (long)((seconds - floor(seconds)) * 1e9)};
  return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
  struct timespec exact;
  int result = clock_gettime(CLOCK_REALTIME, &exact);
  *time = (struct timeval){.tv_sec = exact.tv_sec, .tv_usec = exact.tv_nsec / 1000};
  return result;
}

// A run loop looks at its timers only once the kernel's has fired, so that one is always due.
int timerfd_settime(int timer, int flags, const struct itimerspec *when, struct itimerspec *old) {
  const struct itimerspec long_ago = {.it_value.tv_nsec = 1};
  return SYSTEM(timerfd_settime)(timer, flags, lamina_is_taken_over && when->it_value.tv_sec ? &long_ago : when, old);
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t work) {
  if (!lamina_is_taken_over) return SYSTEM(dispatch_after)(when, queue, work);
  if (when == DISPATCH_TIME_FOREVER) return;
  // A time on the wall clock is stored as a negative number of nanoseconds.
  int64_t delay = (int64_t)when < 0 ? dispatch_walltime(NULL, 0) - when : when - dispatch_time(DISPATCH_TIME_NOW, 0);
  scheduler(delay / 1e9, _Block_copy(work));
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t work) {
  if (!lamina_is_taken_over) return SYSTEM(dispatch_async)(queue, work);
  scheduler(0, _Block_copy(work));
}
