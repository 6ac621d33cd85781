// This does what SWIFT_DETERMINISTIC_HASHING=1 does for a preview. Swift has one seed for the process, and a change
// would break every set that exists, so it is set before the program starts.
#include <stdbool.h>
#include <stdint.h>

struct hashing_parameters {
  uint64_t seeds[2];
  bool is_deterministic;
};

extern struct hashing_parameters _swift_stdlib_Hashing_parameters;

__attribute__((constructor)) static void fix_the_seed(void) {
  _swift_stdlib_Hashing_parameters = (struct hashing_parameters){.is_deterministic = true};
}
