// The system calls that a preview may make. Landlock judges the paths that they name. Those that are not listed fail, so
// there is no socket, no new process, no reaching into another one, and no change to a file's mode, owner or dates.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cpreview.h"

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "Previews run on x86-64 and on 64-bit Arm."
#endif

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ANSWER(verdict) BPF_STMT(BPF_RET | BPF_K, verdict)
#define ALLOWED SECCOMP_RET_ALLOW
#define FAILS(error) (SECCOMP_RET_ERRNO | (error))

#define ALWAYS(call, verdict) SKIP_UNLESS(SYS_##call, 1), ANSWER(verdict)
#define ALLOW(call) ALWAYS(call, ALLOWED)
// The verdict holds if the argument's bits under the mask have the value. Otherwise the later rules decide.
#define WHEN_BITS(call, argument, mask, value, verdict)                                      \
  SKIP_UNLESS(SYS_##call, 5), LOAD(args[argument]), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, mask), \
      SKIP_UNLESS(value, 1), ANSWER(verdict), LOAD(nr)
#define WHEN(call, argument, value, verdict) WHEN_BITS(call, argument, ~0u, value, verdict)
// Before its third version, Landlock does not see that a file is emptied by opening it without the right to write.
#define OPEN(call, flags)                                                  \
  WHEN_BITS(call, flags, O_TRUNC | O_ACCMODE, O_TRUNC, FAILS(EACCES)),       \
      WHEN_BITS(call, flags, O_TRUNC | O_ACCMODE, O_TRUNC | O_ACCMODE, FAILS(EACCES)), ALLOW(call)

// The C library takes "no such call" for an old kernel, and uses an older one that is listed.
enum { first_recent_call = 424 };

bool lamina_has_seccomp(void) { return prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT; }

bool lamina_limit_system_calls(bool starts_programs) {
  const unsigned self = getpid();
  const unsigned for_programs = starts_programs ? ALLOWED : FAILS(EPERM);
  // A linker sets the mode of its output, which has that mode already.
  const unsigned for_modes = starts_programs ? FAILS(0) : FAILS(EPERM);
  struct sock_filter rules[] = {
      LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0), ANSWER(FAILS(ENOSYS)), LOAD(nr),

      // Memory and threads.
      ALLOW(brk), ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(msync),
      ALLOW(futex), ALLOW(set_robust_list), ALLOW(set_tid_address), ALLOW(rseq), ALLOW(membarrier),
      WHEN_BITS(clone, 0, CLONE_THREAD, CLONE_THREAD, ALLOWED), ALLOW(sched_yield), ALLOW(sched_getaffinity),
      ALLOW(sched_getparam), ALLOW(sched_getscheduler), ALLOW(sched_get_priority_min), ALLOW(sched_get_priority_max),
      WHEN(prctl, 0, PR_SET_NAME, ALLOWED), WHEN(prctl, 0, PR_GET_NAME, ALLOWED), ALLOW(exit), ALLOW(exit_group),

      // Other programs.
      ALWAYS(clone, for_programs), ALWAYS(execve, for_programs), ALWAYS(wait4, for_programs),
      ALWAYS(waitid, for_programs), ALWAYS(setpgid, for_programs), ALWAYS(fchmod, for_modes),
      ALWAYS(fchmodat, for_modes),
      // Foundation learns of a program's end by a pair of sockets, which lead nowhere else.
      ALWAYS(socketpair, for_programs), ALWAYS(getsockopt, for_programs), ALWAYS(getsockname, for_programs),

      // What is open already.
      ALLOW(read), ALLOW(readv), ALLOW(pread64), ALLOW(preadv), ALLOW(write), ALLOW(writev), ALLOW(pwrite64),
      ALLOW(pwritev), ALLOW(lseek), ALLOW(sendfile), ALLOW(copy_file_range), ALLOW(ftruncate), ALLOW(fallocate),
      ALLOW(fadvise64), ALLOW(fsync), ALLOW(fdatasync), ALLOW(flock), ALLOW(fstat), ALLOW(fstatfs), ALLOW(getdents64),
      ALLOW(dup), ALLOW(dup3), ALLOW(pipe2), ALLOW(close),
      // These would have the kernel signal another process, or hold it up.
      WHEN(fcntl, 1, F_SETOWN, FAILS(EPERM)), WHEN(fcntl, 1, F_SETOWN_EX, FAILS(EPERM)),
      WHEN(fcntl, 1, F_SETLEASE, FAILS(EPERM)), ALLOW(fcntl),
      WHEN(ioctl, 1, FIONREAD, ALLOWED), ALWAYS(ioctl, FAILS(ENOTTY)),

      // Paths.
      OPEN(openat, 2), ALLOW(newfstatat), ALLOW(statx), ALLOW(statfs), ALLOW(faccessat), ALLOW(readlinkat),
      ALLOW(mkdirat), ALLOW(unlinkat), ALLOW(renameat), ALLOW(renameat2), ALLOW(linkat), ALLOW(symlinkat),
      ALLOW(getcwd), ALLOW(chdir), ALLOW(fchdir), ALLOW(umask),
      ALWAYS(truncate, lamina_landlock_version() >= 3 ? ALLOWED : FAILS(EPERM)),
      // Foundation does without extended attributes where a file system has none.
      ALWAYS(getxattr, FAILS(ENOTSUP)), ALWAYS(lgetxattr, FAILS(ENOTSUP)), ALWAYS(fgetxattr, FAILS(ENOTSUP)),
      ALWAYS(setxattr, FAILS(ENOTSUP)), ALWAYS(lsetxattr, FAILS(ENOTSUP)), ALWAYS(fsetxattr, FAILS(ENOTSUP)),
      ALWAYS(listxattr, FAILS(0)), ALWAYS(llistxattr, FAILS(0)), ALWAYS(flistxattr, FAILS(0)),

      // Time and waiting.
      ALLOW(clock_gettime), ALLOW(clock_getres), ALLOW(gettimeofday), ALLOW(nanosleep), ALLOW(clock_nanosleep),
      ALLOW(setitimer), ALLOW(getitimer), ALLOW(timerfd_create), ALLOW(timerfd_settime), ALLOW(timerfd_gettime),
      ALLOW(eventfd2), ALLOW(epoll_create1), ALLOW(epoll_ctl), ALLOW(epoll_pwait), ALLOW(ppoll), ALLOW(pselect6),
      ALLOW(restart_syscall),

      // Its own signals.
      ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn), ALLOW(rt_sigpending), ALLOW(rt_sigsuspend),
      ALLOW(rt_sigtimedwait), ALLOW(sigaltstack), ALLOW(signalfd4), WHEN(kill, 0, self, ALLOWED),
      WHEN(tgkill, 0, self, ALLOWED),

      // Facts about itself and the machine.
      ALLOW(getpid), ALLOW(getppid), ALLOW(gettid), ALLOW(getuid), ALLOW(geteuid), ALLOW(getgid), ALLOW(getegid),
      ALLOW(getgroups), ALLOW(getrusage), ALLOW(times), ALLOW(getcpu), ALLOW(uname), ALLOW(sysinfo), ALLOW(getrandom),
      WHEN(prlimit64, 0, 0, ALLOWED),

#if defined(__x86_64__)
      // Older forms of the same.
      OPEN(open, 1), ALLOW(creat), ALLOW(stat), ALLOW(lstat), ALLOW(access), ALLOW(readlink), ALLOW(mkdir),
      ALLOW(rmdir), ALLOW(unlink), ALLOW(rename), ALLOW(link), ALLOW(symlink), ALLOW(dup2), ALLOW(pipe), ALLOW(poll),
      ALLOW(select), ALLOW(epoll_create), ALLOW(epoll_wait), ALLOW(pause), ALLOW(alarm), ALLOW(time),
      ALWAYS(vfork, for_programs), ALWAYS(arch_prctl, for_programs), ALWAYS(chmod, for_modes),
#endif

      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_recent_call, 0, 1), ANSWER(FAILS(ENOSYS)), ANSWER(FAILS(EPERM)),
  };
  struct sock_fprog program = {.len = sizeof rules / sizeof *rules, .filter = rules};
  return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
         prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program) == 0;
}
