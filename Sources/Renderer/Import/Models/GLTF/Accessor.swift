import LaminaGeometry
import LaminaSupport

/// The numbers of one of glTF's accessors.
struct Accessor {
  /// How many numbers an element has.
  let width: Int
  private(set) var values: [Double]

  var count: Int { values.count / width }

  private static let widths = ["SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16]
  /// About the bytes that a number takes on its way to a mesh.
  private static let workPerNumber = 8

  private struct Component {
    let size: Int
    let isSigned, isFloat, isNormalized: Bool

    /// The codes are OpenGL's.
    init(of json: JSON) throws {
      let type = try json.require("componentType")
      let code = try type.integer(atLeast: 0)
      guard let size = [5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4][code] else {
        throw type.failure("unknown type \(code)")
      }
      self.size = size
      isSigned = code == 5120 || code == 5122
      isFloat = code == 5126
      isNormalized = try json["normalized"]?.bool() ?? false
    }

    func value(in bytes: ArraySlice<UInt8>, at index: Int) -> Double {
      var word = 0
      for place in 0..<size { word |= Int(bytes[index + place]) << (8 * place) }
      if isFloat { return Double(Float(bitPattern: UInt32(word))) }
      let range = 1 << (8 * size)
      let whole = Double(isSigned && word >= range / 2 ? word - range : word)
      return isNormalized ? max(whole / Double((isSigned ? range / 2 : range) - 1), -1) : whole
    }
  }

  init(_ index: JSON, widths allowed: ClosedRange<Int>, count expected: Int? = nil, in file: GLTFFile) throws {
    let json = try file.item(index, in: "accessors")
    let type = try json.require("type")
    guard let width = Self.widths[try type.string()], allowed.contains(width) else {
      throw index.failure("an accessor of type \(try type.string().quoted) does not suit this use")
    }
    let count = try json.require("count").integer(atLeast: 0)
    if let expected, count != expected { throw index.failure("it has \(count) elements, for \(expected) positions") }
    try file.assets.budget.spend(count * width * Self.workPerNumber, of: .work, on: "the model's vertices")
    self.width = width
    let component = try Component(of: json)
    values =
      try Self.read(count, width: width, component: component, from: json, in: file)
      ?? Array(repeating: 0, count: count * width)

    guard let sparse = json["sparse"] else { return }
    let changed = min(try sparse.require("count").integer(atLeast: 0), count)
    let indices = try sparse.require("indices")
    let places = try Self.read(changed, width: 1, component: Component(of: indices), from: indices, in: file) ?? []
    let new = try Self.read(changed, width: width, component: component, from: sparse.require("values"), in: file) ?? []
    for (order, place) in places.prefix(new.count / width).enumerated() {
      guard place >= 0, place < Double(count) else { throw indices.failure("it names an element past the last") }
      for lane in 0..<width { values[Int(place) * width + lane] = new[order * width + lane] }
    }
  }

  /// Nil if there is no view.
  private static func read(_ count: Int, width: Int, component: Component, from json: JSON, in file: GLTFFile) throws
    -> [Double]?
  {
    guard let view = json["bufferView"], count > 0 else { return nil }
    let bytes = try file.bytes(ofView: view)
    let written = try file.item(view, in: "bufferViews")["byteStride"]?.integer(atLeast: 0) ?? 0
    let stride = written == 0 ? width * component.size : written
    let start = try json["byteOffset"]?.integer(atLeast: 0) ?? 0
    guard Double(start) + Double(count - 1) * Double(stride) + Double(width * component.size) <= Double(bytes.count)
    else {
      throw json.failure("its \(count) elements do not fit its view of \(bytes.count) bytes")
    }
    var values: [Double] = []
    values.reserveCapacity(count * width)
    for element in 0..<count {
      let first = bytes.startIndex + start + element * stride
      for lane in 0..<width { values.append(component.value(in: bytes, at: first + lane * component.size)) }
    }
    return values
  }

  subscript(element: Int, lane: Int) -> Double { values[element * width + lane] }

  func vector(_ element: Int) -> Vector3 { Vector3(self[element, 0], self[element, 1], self[element, 2]) }
}
