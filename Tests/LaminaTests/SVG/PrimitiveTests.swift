import Foundation
import Lamina
import Testing

/// Each primitive against the formula of the Filter Effects specification, worked pixel by pixel on random pictures.
@Suite(.needsSVG) struct PrimitiveTests {
  typealias Pixel = SIMD4<Double>

  let side = 21

  func picture(seed: Int, leastOpacity: Double = 0) throws -> Image {
    var dice = Dice(seed: seed)
    let bytes = (0..<side * side * 4).map { UInt8(255.9 * dice.roll($0 % 4 == 3 ? leastOpacity : 0, 1)) }
    return try Image(width: side, height: side, rgba: bytes)
  }

  func filtered(_ source: Image, _ primitives: String, space: String = "sRGB") throws -> Image {
    let log = WarningLog()
    let filter =
      "<filter id='f' x='0' y='0' width='1' height='1' color-interpolation-filters='\(space)'>\(primitives)</filter>"
    defer { #expect(log.all == []) }
    return try draw(side, svg: filter + "<g filter='url(#f)'>\(source.element)</g>", log: log)
  }

  /// Premultiplied, and clear outside.
  func at(_ image: Image, _ x: Int, _ y: Int) -> Pixel {
    (0..<side).contains(x) && (0..<side).contains(y) ? image[x, y].premultiplied : .zero
  }

  func clamped(_ pixel: Pixel) -> Pixel {
    pixel.clamped(lowerBound: .zero, upperBound: Pixel(repeating: pixel.w.clamped(0, 255)))
  }

  @Test(arguments: ["duplicate", "wrap", "none"]) func convolution(edge: String) throws {
    let source = try picture(seed: 1)
    let weights = [1.0, -2, 3, 4, 0, 2]
    let primitive =
      "<feConvolveMatrix order='3 2' kernelMatrix='1 -2 3 4 0 2' targetX='0' targetY='1' edgeMode='\(edge)'/>"
    func place(_ index: Int) -> Int {
      edge == "none" ? index : edge == "wrap" ? (index + side) % side : min(max(index, 0), side - 1)
    }
    let errors = try filtered(source, primitive).errors { x, y in
      clamped((0..<6).reduce(.zero) { $0 + at(source, place(x + $1 % 3), place(y - 1 + $1 / 3)) * weights[5 - $1] / 8 })
    }
    #expect(errors.largest <= 2)
  }

  @Test(arguments: 0..<8) func morphology(seed: Int) throws {
    var dice = Dice(seed: seed)
    let (across, down) = (dice.pick([1, 2, 3, 6]), dice.pick([1, 2, 5, 30]))
    let source = try picture(seed: seed, leastOpacity: 0.6)
    let grows = seed % 2 == 0
    let image = try filtered(
      source, "<feMorphology operator='\(grows ? "dilate" : "erode")' radius='\(across) \(down)'/>")
    let errors = image.errors { x, y in
      let window = (y - down...y + down).flatMap { y in (x - across...x + across).map { at(source, $0, y) } }
      return window.reduce(window[0]) { grows ? pointwiseMax($0, $1) : pointwiseMin($0, $1) }
    }
    #expect(errors.largest <= 1.5)
  }

  @Test func displacement() throws {
    let source = try picture(seed: 2, leastOpacity: 1)
    let errors = try filtered(
      source, "<feDisplacementMap in2='SourceGraphic' scale='8' xChannelSelector='B' yChannelSelector='R'/>"
    ).errors { x, y in
      let step = ((at(source, x, y) / 255 - 0.5) * 8).rounded(.toNearestOrEven)
      return at(source, x + Int(step.z), y + Int(step.x))
    }
    #expect(errors.largest == 0)
  }

  @Test(arguments: ["sRGB", "linearRGB"]) func transferFunctions(space: String) throws {
    let source = try picture(seed: 3, leastOpacity: 1)
    let functions = """
      <feFuncR type='table' tableValues='1 0.2 0.6'/><feFuncG type='discrete' tableValues='0.9 0.1'/>
      <feFuncB type='gamma' amplitude='0.8' exponent='2' offset='0.1'/><feFuncA type='table' tableValues='1px'/>
      """
    func decoded(_ v: Double) -> Double {
      space == "sRGB" ? v : v <= 0.04045 ? v / 12.92 : pow((v + 0.055) / 1.055, 2.4)
    }
    func encoded(_ v: Double) -> Double {
      space == "sRGB" ? v : v <= 0.0031308 ? v * 12.92 : 1.055 * pow(v, 1 / 2.4) - 0.055
    }
    let errors = try filtered(source, "<feComponentTransfer>\(functions)</feComponentTransfer>", space: space).errors {
      x, y in
      let v = source[x, y].channels.map { decoded($0 / 255) }
      let changed = [v[0] < 0.5 ? 1 - 1.6 * v[0] : 0.8 * v[0] - 0.2, v[1] < 0.5 ? 0.9 : 0.1, 0.8 * v[2] * v[2] + 0.1]
      return Pixel(changed.map(encoded) + [1]) * 255
    }
    #expect(errors.largest <= 1)
  }

  @Test(arguments: [false, true], ["distant", "point", "spot"]) func lighting(isSpecular: Bool, kind: String) throws {
    let source = try picture(seed: 4)
    let light = [
      "distant": "<feDistantLight azimuth='90' elevation='30'/>", "point": "<fePointLight x='4' y='9' z='12'/>",
      "spot": "<feSpotLight x='4' y='9' z='12' pointsAtX='4' pointsAtY='9' specularExponent='2'/>",
    ][kind, default: ""]
    let name = isSpecular ? "feSpecularLighting" : "feDiffuseLighting"
    let image = try filtered(
      source,
      "<\(name) surfaceScale='3' specularExponent='5' diffuseConstant='0.9' lighting-color='#ff8000'>\(light)</\(name)>"
    )
    func unit(_ v: SIMD3<Double>) -> SIMD3<Double> { v / (v * v).sum().squareRoot() }
    let errors = image.errors { x, y in
      // The specification has other kernels for the outermost pixels.
      guard min(x, y) > 0, max(x, y) < side - 1 else { return image[x, y].premultiplied }
      func height(_ across: Int, _ down: Int) -> Double { 3 * at(source, x + across, y + down).w / 255 }
      func sobel(_ difference: (Int) -> Double) -> Double { (difference(-1) + 2 * difference(0) + difference(1)) / 4 }
      let normal = unit([sobel { height(-1, $0) - height(1, $0) }, sobel { height($0, -1) - height($0, 1) }, 1])
      let toLight =
        kind == "distant" ? [0, 0.75.squareRoot(), 0.5] : unit(SIMD3(4, 9, 12) - [Double(x), Double(y), height(0, 0)])
      let reflected =
        isSpecular
        ? pow(max((normal * unit(toLight + [0, 0, 1])).sum(), 0), 5) : 0.9 * max((normal * toLight).sum(), 0)
      let amount = reflected * (kind == "spot" ? toLight.z * toLight.z : 1)
      return Pixel(255 * amount, 128 * amount, 0, isSpecular ? 255 * amount : 255)
    }
    #expect(errors.largest <= 1.5)
  }

  @Test(arguments: [("fractalNoise", 3, 7), ("turbulence", 2, -40)]) func noise(type: String, octaves: Int, seed: Int)
    throws
  {
    let primitive = "<feTurbulence type='\(type)' baseFrequency='0.13 0.31' numOctaves='\(octaves)' seed='\(seed)'/>"
    let perlin = Perlin(seed: seed)
    let errors = try filtered(picture(seed: 0), primitive).errors { x, y in
      let channels = (0..<4).map { channel in
        let layers = (0..<octaves).map { Double(1 << $0) }.map {
          perlin.noise(channel, Double(x) * 0.13 * $0, Double(y) * 0.31 * $0) / $0
        }
        return (type == "turbulence" ? layers.map(abs).reduce(0, +) : (layers.reduce(0, +) + 1) / 2).clamped(0, 1)
      }
      return Pixel(channels.prefix(3) + [1]) * channels[3] * 255
    }
    #expect(errors.largest <= 1.5)
  }

  @Test func stitchedNoiseHasNoSeamWhenItIsTiled() throws {
    func seam(_ stitching: String) throws -> Double {
      let noise =
        "<feTurbulence type='fractalNoise' baseFrequency='0.03' stitchTiles='\(stitching)' width='50' height='50'/>"
      let filter =
        "<filter id='f' x='0' y='0' width='1' height='1' color-interpolation-filters='sRGB'>\(noise)<feTile/></filter>"
      let image = try draw(100, svg: filter + "<rect width='100' height='100' filter='url(#f)'/>")
      return (0..<50).map { abs(Double(image[49, $0].alpha) - Double(image[50, $0].alpha)) }.largest
    }
    #expect(try seam("stitch") < 8 && seam("noStitch") > 20)
  }

  @Test func aSubregionIsTiled() throws {
    let source = try picture(seed: 5)
    let errors = try filtered(source, "<feOffset x='2' y='3' width='5' height='4'/><feTile/>").errors { x, y in
      at(source, 2 + (x + 3) % 5, 3 + (y + 1) % 4)
    }
    #expect(errors.largest <= 1)
  }

  @Test func anImageOfAnElementOrAFile() throws {
    let other = try picture(seed: 6)
    let file = try other.element.replacing("<image", with: "<feImage")
    #expect(try filtered(picture(seed: 0), file).largestDifference(from: other) <= 1)
    let element = "<defs><rect id='r' x='2' width='3' height='4'/></defs><feImage href='#r'/>"
    #expect(try filtered(other, element).inkBounds.numbers == [2, 0, 3, 4])
  }

  @Test(arguments: [
    "<feComponentTransfer><feFuncA type='table' tableValues='1 1'/></feComponentTransfer>",
    "<feColorMatrix values='0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0 0 0 0 1'/>",
    "<feComposite operator='arithmetic' k4='1'/>",
    "<feDiffuseLighting><feDistantLight/></feDiffuseLighting>",
  ])
  func whatIsMadeOfNothingFillsTheRegionAndNoMore(primitive: String) throws {
    let filter = "<filter id='f' filterUnits='userSpaceOnUse' x='3' y='5' width='70' height='50'>\(primitive)</filter>"
    let image = try draw(99, svg: filter + "<rect x='9' y='9' width='2' height='2' filter='url(#f)'/>")
    #expect(image.inkBounds.numbers == [3, 5, 70, 50] && image.area == 3500)
  }

  @Test func noPixelDependsOnTheThreadsOrTheKernels() throws {
    let folder = try Folder()
    let primitives = """
      <feTurbulence baseFrequency='0.05' numOctaves='2'/><feDisplacementMap in='SourceGraphic' scale='20'/>
      <feMorphology radius='2'/><feConvolveMatrix kernelMatrix='0 -1 0 -1 5 -1 0 -1 0'/>
      <feSpecularLighting specularExponent='7'><fePointLight z='50'/></feSpecularLighting>
      """
    try folder.write(
      "a.svg",
      "<svg width='150' height='150'><filter id='f'>\(primitives)</filter><circle cx='75' cy='75' r='60' filter='url(#f)'/></svg>"
        .utf8)
    try folder.run(
      "lamina render a.svg --threads 5 -o a.png; LAMINA_KERNELS=baseline lamina render a.svg --threads 1 -o b.png")
    #expect(try folder.read("a.png") == folder.read("b.png") && Image(contentsOfFile: folder["a.png"]).area > 500)
  }
}
