import Lamina
import Testing

@Suite struct RobustnessTests {
  /// Draws a scene at a small size under low limits. Returns the refusal, if there is one.
  func refusal(of make: () throws -> Scene, sourceLocation: SourceLocation = #_sourceLocation) throws -> LaminaError? {
    var options = RenderOptions(width: 40, height: 40)
    options.onWarning = { _ in }
    options.limits.edges = 200_000
    options.limits.dashes = 5000
    options.limits.pixels = 2_000_000
    do {
      let image = try make().render(time: 0.4, options: options)
      #expect(image.width == 40, sourceLocation: sourceLocation)
      return nil
    } catch let error as LaminaError {
      return error
    }
  }

  @Test(.needsText, arguments: [Double.nan, .infinity, -.infinity, 1e300, -1e300, 1e18, 1e9, 1e-300, 0, -1])
  func anyNumberInAnyPlace(n: Double) throws {
    let (tile, ramp) = (
      try Image(contentsOfFile: assets + "/tile.png"),
      Gradient(stops: [.init(color: .red, location: n), .init(color: .blue, location: 1)])
    )
    let (disc, odd) = (Circle().fill(.red), Rect(x: n, y: 1, width: n, height: 9))
    let curve = Path {
      $0.addArc(center: Point(9, 9), radius: 5, startAngle: .zero, endAngle: .radians(n), clockwise: true)
      $0.addCurve(to: Point(20, 20), control1: Point(n, 0), control2: Point(3, -n))
    }
    let mesh = try Mesh(
      positions: [Point3D(x: n, y: 0, z: 0), Point3D(x: 0, y: 30, z: n), Point3D(x: 30, y: 0, z: 1)],
      triangles: [(0, 1, 2)], uvs: [.zero, Point(n, n), Point(1, 0)])
    let sky = try CubeMap(panoramaOfDirections())
    let views: [any View] = [
      disc.frame(width: n, height: n), disc.padding(n), disc.offset(x: n), disc.scaleEffect(n),
      disc.rotationEffect(.radians(n)), disc.opacity(n),
      disc.blur(radius: n), disc.brightness(n), disc.shadow(radius: n, x: n), disc.border(.red, width: n),
      disc.cornerRadius(n),
      disc.drawingGroup(scale: n), disc.aspectRatio(n, contentMode: .fill), disc.extruded(depth: n).isometric(),
      disc.position(x: n),
      disc.extruded().shadow(radius: n, elevation: n).scaleEffect(n),
      disc.rotation3DEffect(.degrees(40), axis: (n, 1, 0), anchorZ: n, perspective: n),
      disc.mirror(n).offset(z: n).overlay(sky).preserve3D(camera: Transform3D(perspective: n)),
      HStack(spacing: n) { disc.overlay(Spacer(minLength: n)) },
      Circle().stroke(.red, style: StrokeStyle(lineWidth: n, lineCap: .round, miterLimit: n)),
      Circle().trim(from: n, to: 0.5),
      Circle().stroke(.red, style: StrokeStyle(dash: [n, 1], dashPhase: n)),
      Circle().morphed(to: Rectangle(), fraction: n),
      curve, curve.stroke(.red), curve.extruded().isometric(), curve.morphed(to: Circle(), fraction: 0.5),
      curve.trim(from: 0.2, to: 0.7),
      curve.strokedPath(StrokeStyle(lineWidth: n)), Path(roundedRect: odd, cornerRadius: n),
      Color(hue: n, saturation: n, brightness: n, opacity: n),
      RadialGradient(gradient: ramp, center: UnitPoint(x: n, y: 0), startRadius: n, endRadius: 9),
      AngularGradient(gradient: ramp, center: .center, angle: .radians(n)),
      Rectangle().fill(ImagePaint(image: tile, sourceRect: odd)), Rectangle().fill(ImagePaint(image: tile, scale: n)),
      Layer(content: .mesh(mesh, fill: .image(tile), light: Point3D(x: n, y: 0, z: 1))),
      Text("a b").font(.system(size: n, weight: .init(n))).lineSpacing(n).minimumScaleFactor(n),
    ]
    // No odd number is a reason to refuse, but for a negative depth and work beyond a limit.
    let refusals = try views.compactMap { view in try refusal { Scene(width: 40, height: 40) { AnyView(view) } } }
    #expect(refusals.allSatisfy { $0.kind == .limit || $0.description.contains("depth") }, "\(refusals)")
    #expect(refusals.count <= 3, "\(refusals)")
    #expect(try (refusal { Scene(width: n, height: 40) { disc } } == nil) == (n > 0 && n.isFinite))
    #expect(!curve.contains(Point(x: -5e300, y: .nan)) && curve.controlPoints(count: 3).values.count == 6)
    #expect(Easing.spring(response: n, dampingFraction: n).progress(at: -1, duration: n) == 0)
  }

  @Test func vastShapesStillCoverThePicture() throws {
    for keys in [
      #""transform": "scale(1e300)", "background": "red""#,
      #""path": "M0 0H9", "stroke": {"width": 1e30, "cap": "round"}"#, #""path": "M-1e300 -1e300H1e300L0 1e300z""#,
    ] {
      #expect(try draw(9, layers: "{\(keys)}").area == 81, "\(keys)")
    }
  }

  /// In a process of its own, with a bound on processor time, so that a hang fails and does not stall the suite.
  @Test func anExtrusionWithOneFarCornerEnds() throws {
    let folder = try Folder()
    let path = "M46 -1e9Q-8 73 21 73A42 1e30 0 0 1 27 67Q26 61 20 72Z"
    try folder.write("s.json", #"{"size": [99, 99], "layers": [{"path": "\#(path)", "extrude": {}}]}"#.utf8)
    let result = try folder.run("ulimit -t 20; lamina render s.json -o o.png")
    #expect(result.status == 0 || result.errors.contains("limit"), "\(result)")
  }

  /// Swaps numbers of the fuzzer's seeds for extreme ones, and damages a few bytes.
  @Test(.needsSVG, .needsText, arguments: ["scene/flat", "scene/space", "svg/shapes", "svg/effects"]) func mutatedFiles(
    name: String
  ) throws {
    let original = String(decoding: try bytes(of: "\(stored)/../../LaminaFuzz/Seeds/\(name)"), as: UTF8.self)
    var dice = Dice(seed: 8)
    func refusal(of file: [UInt8]) throws -> LaminaError? {
      try self.refusal { try Scene(data: file, folder: assets, options: WarningLog().reading) }
    }
    #expect(try refusal(of: Array(original.utf8)) == nil)
    var drawn = 0
    for round in 0..<60 {
      let text = original.replacing(/\d+/) {
        dice.roll() < 0.04 ? dice.pick(["0", "1", "1e-30", "1e30", "1e300", "77777"]) : String($0.output)
      }
      var file = Array(text.utf8)
      if round % 3 == 0 { file[dice.pick(Array(file.indices))] = dice.pick(file) }
      if try refusal(of: file) == nil { drawn += 1 }
    }
    // Or the renderer behind the parser would hardly be tried.
    #expect(drawn >= 15)
  }
}
