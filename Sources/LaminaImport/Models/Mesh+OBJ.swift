import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension Mesh {
  /// Reads a Wavefront OBJ file. It is turned y-down, and fitted to the bounds of the layer that shows it.
  public init(contentsOfFile path: String, limits: Limits = Limits()) throws {
    let bytes = try Files.read(path, limits: limits)
    self = try naming(path) { try Mesh(obj: bytes, limits: limits) }
  }

  package init(obj bytes: [UInt8], limits: Limits = Limits()) throws {
    if let refusal = FileFormat(of: bytes)?.refusal(expecting: FileFormat.objName) { throw refusal }
    var reader = OBJReader()
    var line: [UInt8] = []
    let text = TextEncoding.utf8(from: bytes)
    let lineEnd: UInt8 = text.contains(10) ? 10 : 13
    for (index, part) in text.split(separator: lineEnd, omittingEmptySubsequences: false).enumerated() {
      line += withoutComment(part)
      while line.last?.isSpace == true { line.removeLast() }
      guard line.last != UInt8(ascii: "\\") else {
        line[line.count - 1] = 32
        continue
      }
      try naming("line \(index + 1)") { try reader.read(line) }
      line = []
      try limits.check(Double(reader.triangleCount), against: .triangles, "the model has too many faces")
      if index.isMultiple(of: 4096) { try Job.current.check() }
    }
    self = try reader.mesh()
    fitsBounds = true
  }
}

/// A "#" right after a point starts no comment: Windows programs write a number that is not one as "-1.#IND".
private func withoutComment(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
  let comment = line.indices.first {
    line[$0] == UInt8(ascii: "#")
      && !($0 > line.startIndex && line[$0 - 1] == UInt8(ascii: ".") && line[($0 + 1)...].first?.isLetter == true)
  }
  return line[..<(comment ?? line.endIndex)]
}

private struct OBJReader {
  private struct Corner: Hashable {
    var position: Int
    var uv, normal: Int?
  }

  private var positions: [Point3D] = []
  private var colors: [Vector3?] = []
  private var uvs: [Point] = []
  /// Nil for one that points nowhere, as exporters write at faces of no area.
  private var normals: [Point3D?] = []
  private var triangles: [[Corner]] = []

  var triangleCount: Int { triangles.count }

  mutating func read(_ line: [UInt8]) throws {
    var scanner = Scanner(line)
    scanner.skipSpace()
    let keyword = scanner.text { !$0.isSpace }
    func numbers(atLeast count: Int) throws -> [Double] {
      var values: [Double] = []
      scanner.skipSpace()
      while !scanner.isAtEnd {
        let start = scanner.position
        if let value = scanner.number(), scanner.isAtEnd || scanner.current.isSpace {
          values.append(value)
        } else {
          scanner.position = start
          let word = scanner.text { !$0.isSpace }.lowercased()
          guard !word.contains(",") else {
            throw LaminaError("a number has a decimal comma; export with decimal points")
          }
          guard ["nan", "inf", "#ind"].contains(where: word.has(part:)) else {
            throw LaminaError("\(keyword) needs numbers")
          }
          values.append(.nan)
        }
        scanner.skipSpace()
      }
      guard values.count >= count else { throw LaminaError("\(keyword) needs \(count) numbers, not \(values.count)") }
      return values
    }
    switch keyword {
    case "v":
      let v = try numbers(atLeast: 3)
      guard v[..<3].allSatisfy(\.isFinite) else { throw LaminaError("the position of a vertex is not finite") }
      positions.append(Point3D(x: v[0], y: -v[1], z: v[2]))
      colors.append(v.count >= 6 && v.allSatisfy(\.isFinite) ? Vector3(v[3], v[4], v[5]) : nil)
    case "vt":
      let v = try numbers(atLeast: 1).map { $0.isFinite ? $0 : 0 } + [0]
      uvs.append(Point(v[0], 1 - v[1]))
    case "vn":
      let v = try numbers(atLeast: 3)
      let normal = Point3D(x: v[0], y: -v[1], z: v[2])
      normals.append(normal.vector.length > 0 ? normal : nil)
    case "f":
      let corners = try scanner.text { _ in true }.split(whereSeparator: \.isWhitespace).map(corner)
      guard corners.count >= 3 else { throw LaminaError("a face needs 3 corners, not \(corners.count)") }
      triangles += triangulate(corners.map { positions[$0.position].vector }).map { $0.map { corners[$0] } }
    default: break
    }
  }

  private func corner(_ text: Substring) throws -> Corner {
    let fields: [Substring] = text.split(separator: "/", omittingEmptySubsequences: false) + ["", ""]
    func index(_ field: Substring, of count: Int, _ name: String) throws -> Int {
      guard let number = Int(field), number != 0, (-count...count).contains(number) else {
        throw LaminaError("the corner \(text.quoted) names a \(name) that is not among the \(count) so far")
      }
      return number < 0 ? count + number : number - 1
    }
    let normal = try fields[2].isEmpty ? nil : index(fields[2], of: normals.count, "normal")
    return try Corner(
      position: index(fields[0], of: positions.count, "vertex"),
      uv: fields[1].isEmpty ? nil : index(fields[1], of: uvs.count, "texture coordinate"),
      normal: normal.flatMap { normals[$0] == nil ? nil : $0 })
  }

  mutating func mesh() throws -> Mesh {
    guard !triangles.isEmpty else { throw LaminaError("there are no faces; is this an OBJ file?") }
    let hasUVs = triangles.joined().contains { $0.uv != nil }
    let hasNormals = triangles.joined().contains { $0.normal != nil }
    var corners = [Corner]()
    var numbers = [Corner: Int]()
    var indices = [(Int, Int, Int)]()
    for triangle in triangles {
      if hasNormals, triangle.contains(where: { $0.normal == nil }) {
        let (a, b, c) = (
          positions[triangle[0].position].vector, positions[triangle[1].position].vector,
          positions[triangle[2].position].vector
        )
        normals.append(Point3D((c - a).cross(b - a).unit))
      }
      let triple = triangle.map { given -> Int in
        var corner = given
        if hasNormals { corner.normal = given.normal ?? normals.count - 1 }
        if let number = numbers[corner] { return number }
        numbers[corner] = corners.count
        corners.append(corner)
        return corners.count - 1
      }
      indices.append((triple[0], triple[1], triple[2]))
    }
    // Scanners write colours out of 255. A little over 1 is only rounding.
    let white: Double = colors.contains { $0?.max() ?? 0 > 1.01 } ? 255 : 1
    func color(of corner: Corner) -> Color {
      colors[corner.position].map { Color(red: $0.x / white, green: $0.y / white, blue: $0.z / white) } ?? .white
    }
    return try Mesh(
      positions: corners.map { positions[$0.position] }, triangles: indices,
      uvs: hasUVs ? corners.map { $0.uv.map { uvs[$0] } ?? .zero } : [],
      colors: colors.contains { $0 != nil } ? corners.map(color) : [],
      normals: corners.compactMap { $0.normal.flatMap { normals[$0] } })
  }
}

/// Cuts ears off a polygon, so that a concave one keeps its shape. What has no ears, or is vast, becomes a fan.
private func triangulate(_ points: [Vector3]) -> [[Int]] {
  var ring = Array(points.indices)
  var triangles: [[Int]] = []
  let normal = ring.dropFirst(2).reduce(Vector3.zero) {
    $0 + (points[$1 - 1] - points[0]).cross(points[$1] - points[0])
  }
  func turn(_ a: Int, _ b: Int, _ c: Int) -> Double { (points[b] - points[a]).cross(points[c] - points[a]).dot(normal) }
  var place = 1
  var misses = 0
  while ring.count > 3, ring.count <= 1000, misses < ring.count {
    place %= ring.count
    let a = ring[(place + ring.count - 1) % ring.count]
    let b = ring[place]
    let c = ring[(place + 1) % ring.count]
    let isBlocked = { (other: Int) in
      ![a, b, c].contains { points[$0] == points[other] } && turn(a, b, other) >= 0 && turn(b, c, other) >= 0
        && turn(c, a, other) >= 0
    }
    if turn(a, b, c) > 0, !ring.contains(where: isBlocked) {
      triangles.append([a, b, c])
      ring.remove(at: place)
      misses = 0
    } else {
      place = place + 1
      misses = misses + 1
    }
  }
  return triangles + (2..<ring.count).map { [ring[0], ring[$0 - 1], ring[$0]] }
}
