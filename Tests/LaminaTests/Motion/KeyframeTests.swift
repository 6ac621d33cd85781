import Lamina
import Testing

@Suite struct KeyframeTests {
  @Test(arguments: [
    ("ease-in", [0.093465, 0.315357, 0.621862]), ("ease-out", [0.378138, 0.684643, 0.906535]),
    ("ease-in-out", [0.129162, 0.5, 0.870838]),
    ("ease", [0.408511, 0.802403, 0.960459]), ("cubic-bezier(0, 0, 1, 1)", [0.25, 0.5, 0.75]),
    ("steps(2)", [0, 0.5, 0.5]),
  ])
  func timingFunctions(name: String, wanted: [Double]) throws {
    expectNear(try [0.25, 0.5, 0.75].map { try Easing(css: name).progress(at: $0) }, wanted)
  }

  /// The values of Apple's `Spring`.
  @Test(
    arguments: [
      (0.5, 1, [0.131311, 0.357740, 0.821026, 0.986399, 0.999953]),
      (0.5, 0.7, [0.145715, 0.423302, 0.984087, 1.014498, 1.000072]),
      (1, 2, [0.033576, 0.096998, 0.292983, 0.535728, 0.799926]),
      (0.3, 0.5, [0.365609, 0.887787, 1.054361, 1.003918, 0.999989]),
    ] as [(Double, Double, [Double])])
  func springsRunInRealSeconds(response: Double, damping: Double, wanted: [Double]) throws {
    let keyframes = try Keyframes(
      [0.0, 1], times: [2, 2.1], easing: .spring(response: response, dampingFraction: damping))
    expectNear([0.05, 0.1, 0.25, 0.5, 1].map { keyframes.value(at: 2 + $0) }, wanted)
  }

  @Test func theEndsHoldAndEachStepIsEased() throws {
    let keyframes = try Keyframes([10.0, 20, 0], times: [1, 2, 4], easing: .easeIn)
    expectNear([0, 1.5, 2, 3, 9].map(keyframes.value(at:)), [10, 13.15357, 20, 13.69286, 0], within: 1e-4)
  }

  /// A quarter of the way, each animation is the still beside it.
  @Test(arguments: [
    ("frame", "[0, 0, 8, 8], [8, 4, 16, 8]", #""frame": [2, 1, 10, 8]"#), ("opacity", "1, 0.2", #""opacity": 0.8"#),
    ("background", ##""#000", "#c80""##, ##""background": "#332200""##),
    ("stroke.width", "2, 10", #""stroke": {"width": 4}"#),
    ("transform", #""rotate(0)", "rotate(360deg)""#, #""transform": "rotate(90)""#),
    ("extrude.depth", "0, 8", #""extrude": {"depth": 2}"#),
    ("anchor", "[0, 0], [1, 1]", #""anchor": [0.25, 0.25]"#),
  ])
  func anyPropertyAnimates(key: String, values: String, still: String) throws {
    let layer = #""path": "M3 3H15V9z", "fill": "red""# + (key == "transform" ? "" : #", "transform": "rotateX(30)""#)
    let moving = try draw(20, layers: #"{\#(layer), "animate": {"\#(key)": {"values": [\#(values)]}}}"#, time: 0.25)
    #expect(try moving == draw(20, layers: "{\(layer), \(still)}") && moving != draw(20, layers: "{\(layer)}"))
  }

  @Test func aMasksPathMorphs() throws {
    let mask = #"{"animate": {"path": {"values": ["M0 0H4V4H0Z", "M12 12V0H0V12Z"]}}}"#
    #expect(try draw(20, layers: #"{"background": "red", "mask": \#(mask)}"#, time: 0.5).area == 64)
  }

  @Test func aSpringMayOvershootAPropertysRange() throws {
    let layer = #"{"background": "red", "animate": {"opacity": {"values": [0, 1], "easing": "spring(1, 0.1)"}}}"#
    #expect(try draw(2, layers: layer, time: 0.5).area == 4)
  }
}
