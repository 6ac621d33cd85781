// Swift's generator asks the kernel through `syscall`. A preview gets the same bytes on every run.
#include "interposing.h"

#include <stdarg.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cpreview.h"

static uint64_t state;

// SplitMix64.
static uint64_t roll(void) {
  uint64_t value = state += 0x9E3779B97F4A7C15;
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

long syscall(long number, ...) {
  static long (*_Atomic real)(long, ...);
  if (!real) real = SYSTEM(syscall);
  long words[6];
  va_list arguments;
  va_start(arguments, number);
  for (int index = 0; index < 6; index++) words[index] = va_arg(arguments, long);
  va_end(arguments);
  if (number != SYS_getrandom || !lamina_is_taken_over) return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
  for (long index = 0; index < words[1]; index++) ((uint8_t *)words[0])[index] = (uint8_t)roll();
  return words[1];
}

uint32_t arc4random(void) {
  uint32_t value = 0;
  syscall(SYS_getrandom, &value, sizeof value, 0);
  return value;
}

uint32_t arc4random_uniform(uint32_t bound) { return (uint32_t)((uint64_t)arc4random() * bound >> 32); }

// Foundation's own reads /dev/urandom.
void _foundation_uuid_generate_random(uint8_t *bytes) {
  syscall(SYS_getrandom, bytes, 16, 0);
  // These bits say that it is a random one.
  bytes[6] = (bytes[6] & 0x0F) | 0x40;
  bytes[8] = (bytes[8] & 0x3F) | 0x80;
}
