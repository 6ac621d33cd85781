import LaminaGeometry
import LaminaLayers
import LaminaRaster

extension SceneReader {
  private struct Lists {
    var positions: [Point3D] = []
    var triangles: [(Int, Int, Int)] = []
    var uvs: [Point] = []
    var colors: [Color] = []
    var normals: [Point3D] = []
  }

  func mesh(_ json: JSON, withMaterials: Bool) throws -> Timed<Mesh> {
    guard json.isObject else {
      return Timed(try json.blaming { try assets.mesh(file(json), withMaterials: withMaterials) })
    }
    try json.check(as: SceneSchema.mesh)
    var lists = Timed(Lists())
    try lists.set(json.require("triangles").timedList(triangle)) { $0.triangles = $1 }
    try lists.set(json.require("positions").timedList { try $0.timedPoint3D() }) { $0.positions = $1 }
    try lists.set(json["uvs"]?.timedList { try $0.timedPoint() }) { $0.uvs = $1 }
    try lists.set(json["colors"]?.timedList(vertexColor)) { $0.colors = $1 }
    try lists.set(json["normals"]?.timedList { try $0.timedPoint3D() }) { $0.normals = $1 }
    return try lists.map { lists in
      try json.blaming {
        try Mesh(
          positions: lists.positions, triangles: lists.triangles, uvs: lists.uvs, colors: lists.colors,
          normals: lists.normals)
      }
    }
  }

  private func triangle(_ json: JSON) throws -> Timed<(Int, Int, Int)> {
    Timed(all: try json.tuple("a", "b", "c").map { try $0.timedInteger(atLeast: 0) }).map { ($0[0], $0[1], $0[2]) }
  }

  private func vertexColor(_ json: JSON) throws -> Timed<Color> {
    guard (3...4).contains(json.elements.count) else { return try json.timedColor() }
    return try json.timedList { try $0.timedFraction() }.map {
      Color(red: $0[0], green: $0[1], blue: $0[2], opacity: $0.count > 3 ? $0[3] : 1)
    }
  }

  func sky(_ json: JSON) throws -> CubeMap {
    guard json.isObject else { return try json.blaming { try assets.sky(file(json)) } }
    try json.check(as: SceneSchema.faces)
    let names = try CubeMap.Face.allCases.map { try json.require($0.rawValue) }
    return try assets.shared(names.map(file).joined(separator: "\0")) {
      let images = try names.map { name in try name.blaming { try assets.pixels(file(name)) } }
      return try json.blaming { try CubeMap(faces: images) }
    }
  }
}
