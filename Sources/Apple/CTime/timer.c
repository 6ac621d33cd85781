// Swift cannot make a plain function with the calling convention of an initialiser.
#include <stddef.h>

#include "ctime.h"

#define SWIFT_CALL __attribute__((swiftcall))
#define SWIFT_SELF __attribute__((swift_context))

static const char initialiser_name[] = "$s10Foundation5TimerC12timeInterval7repeats5blockACSd_SbyACYbctcfC";

static SWIFT_CALL void *(*initialiser)(double interval, bool repeats, void *block, void *captures, SWIFT_SELF void *type);
static void (*observer)(void *timer, double interval);

static SWIFT_CALL void *make_timer(double interval, bool repeats, void *block, void *captures, SWIFT_SELF void *type) {
  void *timer = initialiser(interval, repeats, block, captures, type);
  observer(timer, interval);
  return timer;
}

void lamina_observe_new_timers(void (*new_observer)(void *timer, double interval)) {
  observer = new_observer;
  initialiser = lamina_system_function(initialiser_name);
  lamina_redirect(initialiser_name, NULL, make_timer);
}
