import LaminaSupport

/// Pairs of edges that will change places, with the earliest row first: a binary heap.
struct CrossingQueue: ~Copyable {
  struct Crossing: BitwiseCopyable {
    let row: Int
    let left, right: Int32
  }

  private var heap = Buffer<Crossing>()

  var nextRow: Int { heap.count > 0 ? heap[0].row : .max }

  mutating func add(_ crossing: Crossing) {
    var place = heap.count
    heap.append(crossing)
    while place > 0, case let parent = (place - 1) / 2, heap[parent].row > crossing.row {
      heap[place] = heap[parent]
      place = parent
    }
    heap[place] = crossing
  }

  mutating func take(inRow row: Int) -> Crossing? {
    guard nextRow == row else { return nil }
    let first = heap[0]
    let last = heap[heap.count - 1]
    var place = 0
    while case var child = 2 * place + 1, child < heap.count - 1 {
      if heap[child + 1].row < heap[child].row { child += 1 }
      guard heap[child].row < last.row else { break }
      heap[place] = heap[child]
      place = child
    }
    heap[place] = last
    heap.count -= 1
    return first
  }
}
