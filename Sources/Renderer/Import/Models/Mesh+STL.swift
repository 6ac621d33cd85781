import LaminaGeometry
import LaminaLayers
import LaminaSupport

extension Mesh {
  /// The normals in the file are passed over: they are flat at best, and often zero.
  init(stl bytes: [UInt8], limits: Limits, warnings: Warnings) throws {
    var lists = MeshPart.Lists()
    var numbers: [Point3D: Int32] = [:]
    var corners: [Int32] = []
    func add(_ x: Double, _ y: Double, _ z: Double) throws {
      guard (x + y + z).isFinite else { throw LaminaError("the position of a vertex is not finite") }
      let position = Point3D(x: x, y: -y, z: z)
      let number = numbers[position] ?? Int32(lists.positions.count)
      if number == lists.positions.count {
        numbers[position] = number
        lists.positions.append(position)
      }
      corners.append(number)
      guard corners.count == 3 else { return }
      lists.triangles.append(SIMD3(corners[0], corners[1], corners[2]))
      corners.removeAll(keepingCapacity: true)
      try limits.check(Double(lists.triangles.count), against: .triangles, "the model has too many faces")
      if lists.triangles.count.isMultiple(of: 4096) { try Job.current.check() }
    }

    guard !bytes.isEmpty else { throw LaminaError("the file is empty") }
    let (header, record) = (84, 50)
    let count = bytes.number(at: 80, count: 4, bigEndian: false) ?? 0
    let start = TextEncoding.start(of: bytes, count: 1024)
    // Wide text with no mark goes the way of text too, to be refused for what it is.
    let isText = !start.contains(0) || start.drop { $0 == 0 }.has("s\0o\0l\0")
    if header + record * count != bytes.count, isText {
      try Self.readText(TextEncoding.words(from: bytes), add: add)
    } else {
      guard header + record * count <= bytes.count else {
        throw LaminaError(
          "the file is cut short: it has room for \(max(bytes.count - header, 0) / record) of its \(count) triangles")
      }
      // Some writers never go back to set the count. Others pad the file.
      let rest = bytes.dropFirst(header + record * count)
      let hasMore = rest.count >= record && rest.contains { $0 != rest.first }
      let uncounted = hasMore && rest.count.isMultiple(of: record) ? rest.count / record : 0
      if hasMore {
        let outcome = uncounted > 0 ? "all \(count + uncounted) are drawn" : "the rest of it is not drawn"
        warnings.add("STL: the file holds more than the \(count) triangles that its header counts; \(outcome)")
      }
      for corner in 0..<3 * (count + uncounted) {
        let offset = header + corner / 3 * record + (corner % 3 + 1) * 12
        try add(bytes.float(at: offset), bytes.float(at: offset + 4), bytes.float(at: offset + 8))
      }
    }
    guard corners.isEmpty else {
      throw LaminaError("the file is cut short: its last facet has \(corners.count) of 3 vertices")
    }
    guard !lists.triangles.isEmpty else { throw LaminaError("there are no facets; is this an STL file?") }
    self.init(parts: [MeshPart(lists, look: nil)])
  }

  private static func readText(_ text: [UInt8], add: (Double, Double, Double) throws -> Void) throws {
    var scanner = Scanner(text)
    var isInLoop = false
    while !scanner.isAtEnd {
      scanner.skipSpace()
      let word = scanner.text { !$0.isSpace }.lowercased()
      if word == "loop" || word == "endloop" { isInLoop = word == "loop" }
      guard word == "vertex", isInLoop else { continue }
      let position = try (0..<3).map { _ in
        scanner.skipSpace()
        if let number = scanner.number(), scanner.isAtEnd || scanner.current.isSpace { return number }
        let cause =
          scanner.current == UInt8(ascii: ",")
          ? "a number has a decimal comma; export with decimal points" : "a vertex needs 3 numbers"
        throw LaminaError("line \(text.prefix(scanner.position).count { $0 == 10 } + 1): \(cause)")
      }
      try add(position[0], position[1], position[2])
    }
  }
}

extension RandomAccessCollection<UInt8> where Index == Int {
  /// Little-endian. Zero past the end.
  func float(at offset: Int) -> Double {
    Double(Float(bitPattern: UInt32(number(at: offset, count: 4, bigEndian: false) ?? 0)))
  }
}
