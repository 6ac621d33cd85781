import Lamina

/// Fills polygons by default and in exact mode, which find what is inside in ways that have nothing in common. The first byte
/// is the settings, and then each corner has three: its place on a coarse grid, and a nudge, or zero to end a polygon.
func outline(_ input: [UInt8]) -> CInt {
  guard let settings = input.first, input.count <= 600 else { return 0 }
  let spacing = [0.3, 0.5, 1, 77][Int(settings >> 1 & 3)]
  let nudge = [0, 1e-7, 1e-5, 1e-2][Int(settings >> 3 & 3)]
  var path = Path()
  var corners: [Point] = []
  for index in stride(from: 1, to: input.count - 2, by: 3) {
    let place = Point(Double(input[index] & 15) - 2, Double(input[index + 1] & 15) - 2) * spacing
    corners.append(place + Point(Double(input[index + 2] & 15), Double(input[index + 2] >> 4)) * nudge)
    guard input[index + 2] == 0 || index + 5 >= input.count else { continue }
    path.addLines(corners)
    corners = []
  }
  let layer = Layer(content: .path(path, fill: .color(.black), fillRule: settings & 1 == 0 ? .nonZero : .evenOdd))
  func draw(_ antialias: Antialiasing) -> Image? {
    var options = RenderOptions(threads: 1)
    options.antialias = antialias
    return try? Scene(width: 12, height: 12) { layer }.render(options: options)
  }
  guard let usual = draw(.area) else { preconditionFailure("an outline was refused") }
  guard let exact = draw(.exact) else { return 0 }
  for y in 0..<12 {
    for x in 0..<12 { precondition(abs(Int(usual[x, y].alpha) - Int(exact[x, y].alpha)) <= 4) }
  }
  return 0
}
