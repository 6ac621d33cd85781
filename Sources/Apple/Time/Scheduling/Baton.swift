import Glibc

/// Where a thread waits until it is its turn.
final class Baton {
  private let semaphore = UnsafeMutablePointer<sem_t>.allocate(capacity: 1)

  init() { sem_init(semaphore, 0, 0) }

  deinit {
    sem_destroy(semaphore)
    semaphore.deallocate()
  }

  func give() { sem_post(semaphore) }

  func take() {
    while sem_wait(semaphore) != 0, errno == EINTR {}
  }
}
