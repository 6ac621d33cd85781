import LaminaKernelInterface

/// The vertex attributes at 8 fragments, in true perspective.
struct Attributes {
  /// A point of a triangle.
  struct Site {
    /// The attributes over w at the tile's origin, and their steps in x and y.
    var gradients: UnsafePointer<SIMD16<Float>>
    var x, y: Float
  }

  private typealias Four = (Floats, Floats, Floats, Floats)

  private let sites: UnsafePointer<Site>
  private let shift: (x: Float, y: Float)
  private var scale = Floats.one
  private(set) var texture = (u: Floats.zero, v: Floats.zero)
  private(set) var brightness = Floats.zero

  @inline(__always) init(sites: UnsafePointer<Site>, shift: (x: Float, y: Float) = (-0.0, -0.0)) {
    self.sites = sites
    self.shift = shift
    let first = four(from: Attribute.one)
    scale = 1 / first.0
    texture = (first.1 * scale, first.2 * scale)
    brightness = first.3 * scale
  }

  /// Works on two fragments' four attributes in a vector, and then transposes.
  @inline(__always) private func four(from attribute: Int) -> Four {
    @inline(__always) func pair(_ lane: Int) -> Floats {
      let a = sites[lane]
      let b = sites[lane &+ 4]
      @inline(__always) func term(_ term: Int) -> Floats {
        let p = load(SIMD4<Float>.self, at: UnsafeRawPointer(a.gradients + term) + 4 &* attribute)
        let q = load(SIMD4<Float>.self, at: UnsafeRawPointer(b.gradients + term) + 4 &* attribute)
        return Floats(p[0], p[1], p[2], p[3], q[0], q[1], q[2], q[3])
      }
      let x: Floats = Floats(a.x, a.x, a.x, a.x, b.x, b.x, b.x, b.x) + shift.x
      let y: Floats = Floats(a.y, a.y, a.y, a.y, b.y, b.y, b.y, b.y) + shift.y
      return term(0) + term(1) * x + term(2) * y
    }
    let a = pair(0)
    let b = pair(1)
    let c = pair(2)
    let d = pair(3)
    @inline(__always) func column(_ i: Int) -> Floats {
      Floats(a[i], b[i], c[i], d[i], a[i &+ 4], b[i &+ 4], c[i &+ 4], d[i &+ 4])
    }
    return (column(0), column(1), column(2), column(3))
  }

  @inline(__always) var color: Colors {
    let values = four(from: Attribute.color)
    return Colors(red: values.0 * scale, green: values.1 * scale, blue: values.2 * scale, alpha: values.3 * scale)
  }

  @inline(__always) func vector(_ attribute: Int) -> Vectors3 {
    let values = four(from: attribute)
    return Vectors3(x: values.0 * scale, y: values.1 * scale, z: values.2 * scale)
  }

  @inline(__always) var normalAndSpread: (Vectors3, Floats) {
    let values = four(from: Attribute.normal)
    return (Vectors3(x: values.0, y: values.1, z: values.2) * scale, values.3 * scale)
  }

  /// The `MapAttribute`s follow the three vectors of the others.
  @inline(__always) private static var firstMapLane: Int { 3 * 16 }

  @inline(__always) var tangentAndSide: (Vectors3, Floats) {
    let values = four(from: Self.firstMapLane &+ MapAttribute.tangent)
    return (Vectors3(x: values.0, y: values.1, z: values.2) * scale, values.3 * scale)
  }

  /// The pair of `MapAttribute`s that starts at an even lane.
  @inline(__always) func coordinates(at lane: Int) -> (u: Floats, v: Floats) {
    let values = four(from: Self.firstMapLane &+ (lane & ~3))
    return lane & 2 == 0 ? (values.0 * scale, values.1 * scale) : (values.2 * scale, values.3 * scale)
  }

  /// The same triangles a short step away, for measuring footprints.
  @inline(__always) func moved(x: Float, y: Float) -> Attributes { Attributes(sites: sites, shift: (x, y)) }
}
