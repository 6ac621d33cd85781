// What a preview needs of the process that Swift cannot say: fixed addresses, the list of a library's types, and the
// kernel's means of confinement.
#pragma once
#include <stdbool.h>

/// Gives the objects of a loaded library's classes the same addresses on every run, once redirections are next applied.
void lamina_fix_addresses_of_objects(void *_Nonnull library);

/// The metadata of the type that a record in a library's `swift5_type_metadata` section names. Null for a generic one.
const void *_Nullable lamina_type_of_record(const void *_Nonnull record);

/// Asks the kernel to end this process when its parent ends.
void lamina_end_with_parent(void);

/// Closes all but the standard streams.
void lamina_close_inherited_descriptors(void);

/// Flushes `stdout`, which Swift 6 will not read, at the end of each line.
void lamina_print_by_lines(void);

/// The file of Swift's run-time library.
const char *_Nullable lamina_swift_library(void);

/// Hears of a path, as seen from an open folder or `AT_FDCWD`, before it is opened for reading. Any thread may call it.
typedef void (*lamina_read_observer)(int folder, const char *_Nonnull path);
void lamina_observe_reads(lamina_read_observer _Nonnull observer);

/// 0 if the kernel has no Landlock, or has it turned off.
int lamina_landlock_version(void);
/// The descriptor of a set of rules that allows nothing, or -1.
int lamina_landlock_begin(void);
/// Allows a file, or a folder with all that is below it.
bool lamina_landlock_allow(int rules, const char *_Nonnull path, bool writing, bool running);
/// Binds the calling thread, and those that it starts, for good.
bool lamina_landlock_enforce(int rules);

bool lamina_has_seccomp(void);
/// Leaves the calling thread, and those that it starts, only the system calls that stay within the process and its files.
/// With `starts_programs` it may also start programs, which are bound in the same way.
bool lamina_limit_system_calls(bool starts_programs);

/// From now on, a refused change to the mode, owner or dates of a file below this real path is no error.
void lamina_excuse_attributes_in(const char *_Nonnull folder);
