import LaminaUITesting
import SwiftUI
import Testing

@MainActor struct SnapshotClockTests {
  private struct Loading: View {
    @State private var words = "loading"

    var body: some View {
      Text(words).task {
        try? await Task.sleep(for: .seconds(100))
        words = "\(Int(Date().timeIntervalSince1970))"
      }
    }
  }

  private struct Lottery: View {
    var body: some View { Text("\(UUID()) \(Int.random(in: 0...999))" as String) }
  }

  @Test func aTaskIsWaitedFor() throws {
    let folder = ScratchFolder()
    try assertSnapshot(Text("loading"), named: "before", folder: folder.path, record: true)
    try assertSnapshot(Text("1704793360"), named: "after", folder: folder.path, record: true)
    try assertSnapshot(Loading(), named: "before", time: 99, folder: folder.path, record: false)
    try assertSnapshot(Loading(), named: "after", time: 100, folder: folder.path, record: false)
    #expect(try Shot(Loading()).warnings.isEmpty)
  }

  @Test func aViewsArgumentsAreMadeOnItsClock() throws {
    let folder = ScratchFolder()
    for record in [true, false] {
      try assertSnapshot(Text("\(UUID()) \(Date.now)" as String), named: "made", folder: folder.path, record: record)
    }
    #expect(FileManager.default.fileExists(atPath: folder.path + "/made.png"))
  }

  @Test func eachPictureRollsAfresh() throws {
    #expect(try Shot(Lottery()).pixels == Shot(Lottery()).pixels)
  }
}
