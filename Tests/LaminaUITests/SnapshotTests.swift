import LaminaUITesting
import SwiftUI
import Testing

@MainActor struct SnapshotTests {
  @Test func aViewIsRecordedAndThenHeldToItsPicture() throws {
    let folder = ScratchFolder()
    let size = CGSize(width: 30, height: 20)
    try assertSnapshot(Circle().fill(Color.red), named: "dot", size: size, folder: folder.path, record: true)
    try assertSnapshot(Circle().fill(Color.red), named: "dot", size: size, folder: folder.path, record: false)
    #expect(throws: (any Error).self) {
      try assertSnapshot(
        Circle().fill(Color.red), named: "dot", size: size, colorScheme: .dark, folder: folder.path, record: false)
    }
    #expect(UIImage(contentsOfFile: folder.path + "/__Failures__/dot.actual.png")?.size == size)
  }
}
