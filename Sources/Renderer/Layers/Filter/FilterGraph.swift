import LaminaGeometry
import LaminaRaster

/// A way to make a new picture of a layer's own. Each node works on the pictures of earlier ones, and the last is the
/// result. Lengths are in the layer's points.
package struct FilterGraph: Sendable {
  /// The place of a node.
  package typealias Input = Int

  package enum Operation: Sendable {
    /// The layer's own picture.
    case source
    case flood(Color, Rect)
    case offset(Input, by: Point)
    case blur(Input, sigma: Point)
    case color(Input, ColorChange)
    /// Grows the picture along each axis, or shrinks it if the radii are negative.
    case morphology(Input, radii: Point)
    /// From back to front.
    case merge([Input])
    case mix(front: Input, back: Input, Mixing)
    /// Another layer's picture.
    case picture(SharedLayer)
    // These fill their node's region, and need one.
    /// Repeats a rectangle of the picture.
    case tile(Input, Rect)
    case turbulence(Turbulence)
    case convolution(Input, Convolution)
    case relief(Input, Relief)
    case displacement(Input, map: Input, Displacement)
  }

  package struct Node: Sendable {
    package var operation: Operation
    /// What the result is cut to.
    package var region: Rect?
    /// Whether it works in linear light, and not on encoded sRGB.
    package var isLinear = false
  }

  package private(set) var nodes = [Node(operation: .source)]

  package static let source: Input = 0

  /// A graph that changes nothing.
  package init() {}

  package var output: Input { nodes.count - 1 }
  package var isIdentity: Bool { nodes.count == 1 }

  @discardableResult package mutating func add(_ operation: Operation, region: Rect? = nil, isLinear: Bool = false)
    -> Input
  {
    nodes.append(Node(operation: operation, region: region, isLinear: isLinear))
    return output
  }

  /// Adds the shadow alone.
  @discardableResult package mutating func addShadow(of input: Input, color: Color, sigma: Point, offset: Point)
    -> Input
  {
    var shadow = add(.color(input, .tint(color.premultiplied)))
    if sigma.x > 0 || sigma.y > 0 { shadow = add(.blur(shadow, sigma: sigma)) }
    return offset == .zero ? shadow : add(.offset(shadow, by: offset))
  }

  /// Puts a shadow behind the present result.
  package mutating func addDropShadow(color: Color, sigma: Double, offset: Point) {
    let picture = output
    add(.merge([addShadow(of: picture, color: color, sigma: Point(sigma, sigma), offset: offset), picture]))
  }

  package mutating func addBlur(sigma: Double) {
    if sigma > 0 { add(.blur(output, sigma: Point(sigma, sigma))) }
  }
}
