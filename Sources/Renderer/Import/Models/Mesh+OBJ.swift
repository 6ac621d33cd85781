import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension Mesh {
  /// Without a library, its materials are passed over.
  init(obj bytes: [UInt8], library: MaterialLibrary?, limits: Limits, warnings: Warnings) throws {
    var reader = OBJReader(warnings: warnings)
    var line: [UInt8] = []
    let text = try TextEncoding.words(from: bytes)
    let lineEnd: UInt8 = text.contains(10) ? 10 : 13
    for (index, part) in text.split(separator: lineEnd, omittingEmptySubsequences: false).enumerated() {
      line += givesName(part) ? part : withoutComment(part)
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
    self.init(parts: try reader.parts(library: library))
  }
}

private func givesName(_ line: ArraySlice<UInt8>) -> Bool {
  let statement = line.drop(while: \.isSpace)
  return statement.has("usemtl") || statement.has("mtllib")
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

  private let warnings: Warnings
  private var positions: [Point3D] = []
  private var colors: [Vector3?] = []
  private var uvs: [Point] = []
  /// Nil for one that points nowhere, as exporters write at faces of no area.
  private var normals: [Point3D?] = []
  private var triangles: [[Corner]] = []
  private var libraries: [WavefrontName] = []
  /// The material of the triangles from each index on.
  private var materials: [(name: WavefrontName?, start: Int)] = [(nil, 0)]

  init(warnings: Warnings) { self.warnings = warnings }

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
    case "mtllib": libraries.append(WavefrontName(&scanner))
    case "usemtl": materials.append((WavefrontName(&scanner), triangles.count))
    case "p", "l": warnings.add("OBJ: points and lines are not drawn")
    case "curv", "curv2", "surf":
      warnings.add("OBJ: free-form curves and surfaces are not drawn; export them as polygons")
    case "call": warnings.add("OBJ: the files that \"call\" names are not read")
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

  mutating func parts(library: MaterialLibrary?) throws -> [MeshPart] {
    guard !triangles.isEmpty else { throw LaminaError("there are no faces; is this an OBJ file?") }
    for name in libraries { try library?.read(name) }
    var groups: [(look: MeshPart.Look?, triangles: [[Corner]])] = []
    var places: [WavefrontName?: Int] = [:]
    for ((name, start), end) in zip(materials, materials.dropFirst().map(\.start) + [triangles.count]) where start < end
    {
      let look = try name.flatMap { try library?.look(named: $0) }
      let place = places[look == nil ? nil : name] ?? groups.count
      if place == groups.count { groups.append((look, [])) }
      places[look == nil ? nil : name] = place
      groups[place].triangles += triangles[start..<end]
    }
    // Scanners write colours out of 255. A little over 1 is only rounding.
    let white: Double? = colors.compactMap { $0?.max() }.max().map { $0 > 1.01 ? 255 : 1 }
    let hasUVs = triangles.joined().contains { $0.uv != nil }
    let hasNormals = triangles.joined().contains { $0.normal != nil }
    return groups.map {
      MeshPart(lists(of: $0.triangles, hasUVs: hasUVs, hasNormals: hasNormals, white: white), look: $0.look)
    }
  }

  private mutating func lists(of triangles: [[Corner]], hasUVs: Bool, hasNormals: Bool, white: Double?)
    -> MeshPart.Lists
  {
    var corners = [Corner]()
    var numbers = [Corner: Int]()
    var indices = [SIMD3<Int32>]()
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
      indices.append(SIMD3(Int32(triple[0]), Int32(triple[1]), Int32(triple[2])))
    }
    func color(of corner: Corner, white: Double) -> Color {
      colors[corner.position].map { Color(red: $0.x / white, green: $0.y / white, blue: $0.z / white) } ?? .white
    }
    return MeshPart.Lists(
      positions: corners.map { positions[$0.position] }, triangles: indices,
      uvs: hasUVs ? corners.map { $0.uv.map { uvs[$0] } ?? .zero } : [],
      colors: white.map { white in corners.map { color(of: $0, white: white) } } ?? [],
      normals: corners.compactMap { $0.normal.flatMap { normals[$0] } })
  }
}
