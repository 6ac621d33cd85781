/// What Linux tells of a process, or of one of its threads.
package struct TaskStatus {
  private let state: Substring
  /// Of all the threads of a process.
  package let processorSeconds: Double
  package let residentBytes: Int

  /// Whether it waits for something other than a core or a disk.
  package var isAsleep: Bool { state != "R" && state != "D" }
  var hasEnded: Bool { state == "Z" || state == "X" }

  /// Nil if there is no such process.
  package init?(process: pid_t) { self.init(folder: "/proc/\(process)") }

  package static func threads(of process: pid_t) -> [TaskStatus] {
    let folder = "/proc/\(process)/task"
    return ((try? Files.names(in: folder)) ?? []).compactMap { TaskStatus(folder: "\(folder)/\($0)") }
  }

  private init?(folder: String) {
    // The program's name is in brackets, and may hold any character. The third field comes after it.
    guard let bytes = try? InputFile(folder + "/stat").next(4096), let nameEnd = bytes.lastIndex(of: UInt8(ascii: ")"))
    else { return nil }
    let fields = String(decoding: bytes[(nameEnd + 1)...], as: UTF8.self).split(separator: " ")
    guard fields.count > 21, let userTicks = Double(fields[11]), let kernelTicks = Double(fields[12]),
      let pages = Int(fields[21])
    else { return nil }
    state = fields[0]
    processorSeconds = (userTicks + kernelTicks) / Double(sysconf(Int32(_SC_CLK_TCK)))
    residentBytes = pages * sysconf(Int32(_SC_PAGESIZE))
  }
}
