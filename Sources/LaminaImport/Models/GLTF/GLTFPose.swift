import LaminaGeometry
import LaminaSupport

/// Where a node puts its mesh's vertices: by its morph weights, and then by its own transform or its skin's joints.
struct GLTFPose {
  private let file: GLTFFile
  private let transform: Transform3D
  private let weights: [Double]
  private var joints: [Transform3D] = []

  /// Whether the node is a reflection, beyond the one that turns y down.
  var isMirrored: Bool { joints.isEmpty && transform.determinant > 0 }

  /// `transforms` are by the offsets of the nodes.
  init(of node: JSON, mesh: JSON, transforms: [Int: Transform3D], in file: GLTFFile) throws {
    self.file = file
    transform = transforms[node.offset] ?? .identity
    weights = try (node["weights"] ?? mesh["weights"])?.list().map { try $0.number() } ?? []
    guard let skin = try node["skin"].map({ try file.item($0, in: "skins") }) else { return }
    let unbinding = try skin["inverseBindMatrices"].map { try Accessor($0, widths: 16...16, in: file) }
    let nodes = try skin.require("joints").list()
    try file.assets.budget.spend(nodes.count * Self.workPerJoint, of: .work, on: "the model's joints")
    joints = try nodes.enumerated().map { index, joint in
      let own = transforms[try file.item(joint, in: "nodes").offset] ?? transform
      guard let unbinding, index < unbinding.count else { return own }
      return Transform3D(columns: (0..<16).map { unbinding[index, $0] }).concatenating(own)
    }
  }

  private static let workPerJoint = 100

  /// There are no normals if the primitive has none.
  func vertices(of primitive: JSON, positions: Accessor, normals: Accessor?) throws -> (
    positions: [Point3D], normals: [Point3D]
  ) {
    var points = try morphed(positions, "POSITION", of: primitive)
    var directions = try normals.map { try morphed($0, "NORMAL", of: primitive) } ?? []
    let skin = try ["JOINTS_0", "WEIGHTS_0"].compactMap { name in
      try primitive["attributes"]?[name].map { try Accessor($0, widths: 4...4, count: points.count, in: file) }
    }
    let isSkinned = skin.count == 2 && !joints.isEmpty
    let forNormals = transform.inverted()?.transposed ?? transform
    for index in points.indices {
      var point = isSkinned ? .zero : transform.apply(to: Vector4(points[index], 1))
      let direction = Vector4(directions.isEmpty ? .zero : directions[index], 0)
      var turned = isSkinned ? .zero : forNormals.apply(to: direction)
      for lane in 0..<(isSkinned ? 4 : 0) {
        let joint = joints[skin[0][index, lane].integer(0, joints.count - 1)]
        point += joint.apply(to: Vector4(points[index], 1)) * skin[1][index, lane]
        turned += joint.apply(to: direction) * skin[1][index, lane]
      }
      points[index] = point.xyz / (point.w > 0 ? point.w : 1)
      if !directions.isEmpty { directions[index] = turned.xyz }
    }
    return (points.map(Point3D.init), directions.map(Point3D.init))
  }

  private func morphed(_ rest: Accessor, _ name: String, of primitive: JSON) throws -> [Vector3] {
    var vectors = (0..<rest.count).map(rest.vector)
    for (target, weight) in zip(primitive["targets"]?.elements ?? [], weights) where weight != 0 {
      guard let moves = try target[name].map({ try Accessor($0, widths: 3...3, count: rest.count, in: file) }) else {
        continue
      }
      for index in vectors.indices { vectors[index] += moves.vector(index) * weight }
    }
    return vectors
  }
}

extension Transform3D {
  /// glTF's columns act as Core Animation's rows do.
  fileprivate init(columns values: [Double]) {
    self.init(rows: Vector4(values[0..<4]), Vector4(values[4..<8]), Vector4(values[8..<12]), Vector4(values[12..<16]))
  }

  init(gltfNode node: JSON) throws {
    if let matrix = node["matrix"] {
      self.init(columns: try matrix.numbers(16))
      return
    }
    let move = try node["translation"]?.numbers(3) ?? [0, 0, 0]
    let turn = Vector4(try node["rotation"]?.numbers(4) ?? [0, 0, 0, 1])
    let scale = try node["scale"]?.numbers(3) ?? [1, 1, 1]
    var transform = Transform3D(translationX: move[0], y: move[1], z: move[2])
    if turn.xyz.length > 0 {
      transform = transform.rotated(by: 2 * atan2(turn.xyz.length, turn.w), x: turn.x, y: turn.y, z: turn.z)
    }
    self = transform.scaledBy(x: scale[0], y: scale[1], z: scale[2])
  }
}
