import LaminaGeometry
import LaminaSupport

/// Where a node puts its mesh's vertices: by its morph weights, and then by its own transform or its skin's joints.
struct GLTFPose {
  struct Vertices {
    var positions: [Point3D] = []
    /// Empty if the primitive has none.
    var normals: [Point3D] = []
    /// Empty too if there are no normals. The fourth number gives the side of the bitangent.
    var tangents: [Vector4] = []
    /// Whether each is reflected, beyond the reflection that turns y down.
    var areMirrored: [Bool] = []
  }

  private let file: GLTFFile
  private var transform: Transform3D
  private let weights: [Double]
  private var joints: [Transform3D] = []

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

  /// One for each of the copies that the node asks for, or else just this one.
  func instances(of node: JSON) throws -> [GLTFPose] {
    guard let attributes = node["extensions"]?["EXT_mesh_gpu_instancing"]?["attributes"] else { return [self] }
    func list(_ name: String, width: Int) throws -> Accessor? {
      try attributes[name].map { try Accessor($0, widths: width...width, in: file) }
    }
    let (moves, turns, scales) = try (
      list("TRANSLATION", width: 3), list("ROTATION", width: 4), list("SCALE", width: 3)
    )
    let counts = Set([moves, turns, scales].compactMap { $0?.count })
    guard counts.count <= 1 else { throw attributes.failure("its accessors differ in length") }
    guard let count = counts.first else { return [self] }
    try file.assets.budget.spend(count, of: .layers, on: "the model has too many instances")
    return (0..<count).map { index in
      let turn = turns.map { Vector4($0.vector(index), $0[index, 3]) } ?? Vector4(0, 0, 0, 1)
      let own = Transform3D(move: moves?.vector(index) ?? .zero, turn: turn, scale: scales?.vector(index) ?? .one)
      var pose = self
      pose.transform = own.concatenating(transform)
      return pose
    }
  }

  func vertices(of primitive: JSON, positions: Accessor, normals: Accessor?, tangents: Accessor?) throws -> Vertices {
    let points = try morphed(positions, "POSITION", of: primitive)
    let directions = try normals.map { try morphed($0, "NORMAL", of: primitive) }
    let alongs = try tangents.map { try morphed($0, "TANGENT", of: primitive) }
    let skin = try influences(on: primitive, count: points.count)
    var posed = Vertices()
    for index in points.indices {
      let matrix = skin.isEmpty ? transform : blend(of: skin, at: index)
      let point = matrix.apply(to: Vector4(points[index], 1))
      let x = matrix.row1.xyz
      let y = matrix.row2.xyz
      let z = matrix.row3.xyz
      let hand: Double = x.dot(y.cross(z)) < 0 ? -1 : 1
      posed.positions.append(Point3D(point.xyz / (point.w > 0 ? point.w : 1)))
      posed.areMirrored.append(hand > 0)
      guard let normal = directions?[index] else { continue }
      // The cofactors act as the inverse transpose does, but for the sign.
      let turned: Vector3 = y.cross(z) * normal.x + z.cross(x) * normal.y + x.cross(y) * normal.z
      posed.normals.append(Point3D(turned * hand))
      guard let tangents, let along = alongs?[index] else { continue }
      posed.tangents.append(
        Vector4(matrix.apply(to: Vector4(along, 0)).xyz.unit, tangents[index, 3] < 0 ? -hand : hand))
    }
    return posed
  }

  /// Four joints for each vertex, and their shares in it.
  private typealias Influences = (joints: Accessor, shares: Accessor)

  private func influences(on primitive: JSON, count: Int) throws -> [Influences] {
    func list(_ name: String) throws -> Accessor? {
      try primitive["attributes"]?[name].map { try Accessor($0, widths: 4...4, count: count, in: file) }
    }
    var sets: [Influences] = []
    while !joints.isEmpty, let numbers = try list("JOINTS_\(sets.count)"),
      let shares = try list("WEIGHTS_\(sets.count)")
    {
      sets.append((numbers, shares))
    }
    return sets
  }

  private func blend(of skin: [Influences], at vertex: Int) -> Transform3D {
    var rows = (Vector4.zero, Vector4.zero, Vector4.zero, Vector4.zero)
    for set in skin {
      for lane in 0..<4 {
        let joint = joints[set.joints[vertex, lane].integer(0, joints.count - 1)]
        let share = set.shares[vertex, lane]
        rows.0 += joint.row1 * share
        rows.1 += joint.row2 * share
        rows.2 += joint.row3 * share
        rows.3 += joint.row4 * share
      }
    }
    return Transform3D(rows: rows.0, rows.1, rows.2, rows.3)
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
    self.init(
      move: Vector3(try node["translation"]?.numbers(3) ?? [0, 0, 0]),
      turn: Vector4(try node["rotation"]?.numbers(4) ?? [0, 0, 0, 1]),
      scale: Vector3(try node["scale"]?.numbers(3) ?? [1, 1, 1]))
  }

  /// `turn` is a quaternion.
  fileprivate init(move: Vector3, turn: Vector4, scale: Vector3) {
    var transform = Transform3D(translationX: move.x, y: move.y, z: move.z)
    if turn.xyz.length > 0 {
      transform = transform.rotated(by: 2 * atan2(turn.xyz.length, turn.w), x: turn.x, y: turn.y, z: turn.z)
    }
    self = transform.scaledBy(x: scale.x, y: scale.y, z: scale.z)
  }
}
