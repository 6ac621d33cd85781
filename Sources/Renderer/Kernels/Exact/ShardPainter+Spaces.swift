import LaminaKernelInterface

extension ShardPainter {
  /// For each shard, the index of its nearest face, or -1.
  private typealias Fronts = UnsafeMutablePointer<Int>
  private typealias Depth = (perX: Double, perY: Double, origin: Double)

  /// Depths that differ by less than this share are one depth, at which the later face is in front.
  @inline(__always) private static var tie: Double { 1e-7 }

  /// A shard in which a face has a blend mode or an operator is drawn straight onto `behind`, and stays clear in `layer`.
  @inline(never) mutating func drawSpace(_ range: Range<Int>, in set: UInt64, onClear layer: Layer, over behind: Layer)
  {
    var mixed: UInt64 = 0
    let outerFaces = faceCount
    withUnsafeTemporaryAllocation(of: Int.self, capacity: ShardBatch.capacity) { memory in
      let fronts = memory.baseAddress.unsafelyUnwrapped
      for shard in 0..<ShardBatch.capacity { fronts[shard] = -1 }
      // Until the faces are sorted, the layer holds one face's colours at a time.
      forEachInstruction(range, in: set) { painter, instruction, members, inner in
        let x = Double(painter.program.x)
        let y = Double(painter.program.y)
        switch instruction.pointee.action {
        case .plane(let perX, let perY, let origin, let mixing):
          painter.draw(inner, in: members, onClear: layer)
          let depth = (perX, perY, origin + perX * x + perY * y)
          painter.insert(layer, at: depth, mixing: mixing, in: members, among: fronts)
          if mixing != nil { mixed |= members }
        case .facet(let mesh, let facet):
          painter.shade(facet, of: mesh, in: members, to: layer)
          painter.insert(layer, at: mesh.pointee.depth(of: facet, x: x, y: y), mixing: nil, in: members, among: fronts)
        default: break
        }
      }
      set.forEachVector { vector, _ in layer[vector] = .clear }
      (set & ~mixed).forEachShard { ColorLane($0, of: layer).value = color(of: $0, front: fronts[$0]) }
      mixed.forEachShard { mix(shard: $0, front: fronts[$0], onto: ColorLane($0, of: behind)) }
    }
    faceCount = outerFaces
  }

  @inline(never) private mutating func shade(
    _ facet: Int32, of mesh: UnsafePointer<TriangleMesh>, in set: UInt64, to layer: Layer
  ) {
    let shards = shards
    withUnsafeTemporaryAllocation(of: SIMD16<Float>.self, capacity: Attribute.gradientsPerTriangle) { memory in
      let gradients = memory.baseAddress.unsafelyUnwrapped
      mesh.pointee.writeGradients(of: facet, x: program.x, y: program.y, to: gradients)
      withUnsafeTemporaryAllocation(of: Attributes.Site.self, capacity: 8) { buffer in
        let sites = buffer.baseAddress.unsafelyUnwrapped
        set.forEachVector { vector, bits in
          for lane in 0..<8 {
            // Attributes run wild outside their triangle, and would sway the footprint of all eight.
            let shard = 8 &* vector &+ ((bits &>> UInt8(lane)) & 1 == 1 ? lane : bits.trailingZeroBitCount)
            sites[lane] = Attributes.Site(gradients: gradients, x: shards[\.x, shard], y: shards[\.y, shard])
          }
          layer[vector] = Colors(mesh.pointee.material.shade(Attributes(sites: sites)))
        }
      }
    }
  }

  /// Sorts a face into the list of each of its shards, unless those in front of it leave it in the dark.
  @inline(never) private mutating func insert(
    _ colors: Layer, at depth: Depth, mixing: UnsafePointer<Mixing>?, in set: UInt64, among fronts: Fronts
  ) {
    let faces = batch.faces
    set.forEachShard { shard in
      let face = faces + faceCount
      face.pointee.color = ColorLane(shard, of: colors).value
      guard face.pointee.color.w > 0 || mixing != nil else { return }
      face.pointee.mixing = mixing
      face.pointee.depth =
        depth.origin + depth.perX * Double(shards[\.x, shard]) + depth.perY * Double(shards[\.y, shard])
      face.pointee.perX = Float(depth.perX)
      face.pointee.perY = Float(depth.perY)
      let reach = face.pointee.depth + Self.tie * (1 + face.pointee.depth.magnitude)
      var before = -1
      var next = fronts[shard]
      var light = Float(1)
      while next >= 0, faces[next].depth > reach {
        work &+= 1
        // A blend mode can make much of what is faint.
        light = faces[next].mixing == nil ? light * (1 - faces[next].color.w) : 1
        if light < BlockProgram.darkness { return checkOrder(faces + next, before: face, in: shard) }
        before = next
        next = faces[next].behind
      }
      face.pointee.behind = next
      if before < 0 { fronts[shard] = faceCount } else { faces[before].behind = faceCount }
      faceCount &+= 1
    }
    work &+= set.nonzeroBitCount
  }

  @inline(__always) private mutating func color(of shard: Int, front: Int) -> SIMD4<Float> {
    var sum = SIMD4<Float>.zero
    var lastShown: UnsafeMutablePointer<ShardFace>?
    var next = front
    while next >= 0 {
      let face = batch.faces + next
      if let lastShown { checkOrder(lastShown, before: face, in: shard) }
      if 1 - sum.w >= BlockProgram.darkness {
        sum += face.pointee.color * (1 - sum.w)
        lastShown = face
      }
      next = face.pointee.behind
    }
    return sum
  }

  /// Turns the list round, since a blend mode needs all that lies behind it.
  @inline(never) private mutating func mix(shard: Int, front: Int, onto lane: ColorLane) {
    let faces = batch.faces
    var hindmost = -1
    var next = front
    while next >= 0 {
      if hindmost >= 0 { checkOrder(faces + hindmost, before: faces + next, in: shard) }
      let behind = faces[next].behind
      faces[next].behind = hindmost
      hindmost = next
      next = behind
    }
    var colors = Colors(repeating: lane.value)
    while hindmost >= 0 {
      let face = Colors(repeating: faces[hindmost].color)
      colors =
        faces[hindmost].mixing.map { face.mixing(over: colors, by: $0.pointee) } ?? face.over(colors, opacity: .one)
      hindmost = faces[hindmost].behind
      work &+= 1
    }
    lane.value = SIMD4(colors.red[0], colors.green[0], colors.blue[0], colors.alpha[0])
  }

  /// Depth is linear, so a face that is in front at a shard's corners is in front all over it.
  @inline(__always) private mutating func checkOrder(
    _ front: UnsafePointer<ShardFace>, before back: UnsafePointer<ShardFace>, in shard: Int
  ) {
    guard mayDivide else { return }
    let perX = back.pointee.perX - front.pointee.perX
    let perY = back.pointee.perY - front.pointee.perY
    let lead = Float(front.pointee.depth - back.pointee.depth + 2 * Self.tie * (1 + back.pointee.depth.magnitude))
    let steepness = perX.magnitude + perY.magnitude
    guard lead < steepness else { return }
    @inline(__always) func gain(left: Float, right: Float, y: Float) -> Float {
      ((perX > 0 ? right : left) - shards[\.x, shard]) * perX + (y - shards[\.y, shard]) * perY
    }
    let atTop = gain(left: shards[\.topLeft, shard], right: shards[\.topRight, shard], y: shards[\.top, shard])
    let atBottom = gain(
      left: shards[\.bottomLeft, shard], right: shards[\.bottomRight, shard], y: shards[\.bottom, shard])
    // Faces that meet along the shard's edge may seem to cross just inside it.
    let slack = lead + steepness / 1024
    if atTop > slack || atBottom > slack { uneven |= 1 &<< UInt64(truncatingIfNeeded: shard) }
  }
}
