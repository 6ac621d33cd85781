/// The end of a pipe, whose bytes are handed on as lines.
package final class LineReader {
  /// -1 once the writer has gone.
  package private(set) var descriptor: Int32
  private var unfinishedLine: [UInt8] = []
  private let onLine: (String) -> Void

  /// What comes after so many bytes of a line is dropped.
  private static let longestLine = 1 << 20

  package init(_ descriptor: Int32, onLine: @escaping (String) -> Void) {
    self.descriptor = descriptor
    self.onLine = onLine
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  /// Takes what has arrived. It blocks if nothing has.
  package func listen() {
    var chunk = [UInt8](repeating: 0, count: 1 << 14)
    let count = read(descriptor, &chunk, chunk.count)
    if count < 0, errno == EINTR { return }
    guard count > 0 else {
      close(descriptor)
      descriptor = -1
      if !unfinishedLine.isEmpty { endLine() }
      return
    }
    for byte in chunk[..<count] {
      if byte == UInt8(ascii: "\n") {
        endLine()
      } else if unfinishedLine.count < Self.longestLine {
        unfinishedLine.append(byte)
      }
    }
  }

  private func endLine() {
    onLine(String(decoding: unfinishedLine, as: UTF8.self))
    unfinishedLine = []
  }
}
