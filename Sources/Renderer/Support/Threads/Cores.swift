import CCPU

package enum Cores {
  /// How many threads can run at once: those of the affinity mask, or fewer under a container's CPU quota.
  package static var available: Int { min(Int(lamina_usable_cores()), ownQuota ?? .max) }

  private static let ownQuota = quota(groups: text(of: "/proc/self/cgroup"), root: "/sys/fs/cgroup")

  /// The least quota, in cores and rounded up, of a process's control groups and those above them. `groups` has a
  /// line `number:controllers:path` for each hierarchy.
  package static func quota(groups: String, root: String) -> Int? {
    var least: Int?
    for line in groups.split(separator: "\n") {
      let fields = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
      guard fields.count == 3, fields[1].isEmpty || fields[1].split(separator: ",").contains("cpu") else { continue }
      let isVersion2 = fields[1].isEmpty
      let steps = fields[2].split(separator: "/")
      // A container may see its own group at the root, under a path that names it from outside.
      for depth in 0...steps.count {
        let folder = ([root + (isVersion2 ? "" : "/cpu")] + steps.prefix(depth).map(String.init)).joined(separator: "/")
        let files = isVersion2 ? ["cpu.max"] : ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        let numbers = files.flatMap { text(of: folder + "/" + $0).split(whereSeparator: \.isWhitespace) }.map {
          Int($0)
        }
        guard numbers.count == 2, let time = numbers[0], let period = numbers[1], time > 0, period > 0 else { continue }
        least = min(least ?? .max, (time - 1) / period + 1)
      }
    }
    return least
  }

  private static func text(of path: String) -> String {
    String(decoding: (try? InputFile(path).next(4096)) ?? [], as: UTF8.self)
  }
}
