import LaminaSupport

extension Path {
  /// The path with its outer contours clockwise and its holes the other way, so that it can join other paths under the
  /// nonzero rule and fill what it did under `rule`.
  package func oriented(for rule: FillRule) -> Path {
    var result = Path()
    func add(_ trees: [ContourTree], depth: Int) {
      for tree in trees {
        result.add(tree.contour(clockwise: rule == .evenOdd ? depth.isMultiple(of: 2) : tree.runsWithRoot))
        add(tree.children, depth: depth + 1)
      }
    }
    add(ContourTree.forest(of: self), depth: 0)
    return result
  }
}

/// A contour and those that lie directly inside it.
struct ContourTree {
  let measured: MeasuredContour
  let samples: [Point]
  let box: Box
  /// Positive for a clockwise contour.
  let area: Double
  /// Whether it turns the same way as the outermost contour around it. Under the nonzero rule, a hole does not.
  private(set) var runsWithRoot = true
  private(set) var children: [ContourTree] = []

  private static let deepestNesting = 64

  var isClosed: Bool { measured.contour.isClosed }
  var centre: Point { box.rect.center }

  private init(_ measured: MeasuredContour) {
    self.measured = measured
    samples = (0..<64).map { measured.point(at: measured.length * Double($0) / 64) }
    box = Box(around: samples + measured.contour.curves.map(\.end))
    area = samples.sides.reduce(0) { [box] in
      $0 + ($1.0 - box.min).cross($1.1 - box.min) / 2
    }
  }

  func contour(clockwise: Bool) -> Contour { (area >= 0) == clockwise ? measured.contour : measured.contour.reversed }

  static func forest(of path: Path) -> [ContourTree] {
    guard !path.controlBox.isEmpty else { return [] }
    var forest: [ContourTree] = []
    var contours = path.contours
    // Artwork often returns to its start without saying so.
    for index in contours.indices where contours[index].curves.last?.end == contours[index].start {
      contours[index].isClosed = true
    }
    let trees = contours.map(MeasuredContour.init).filter { $0.length > 0 && $0.length.isFinite }.map(ContourTree.init)
    for tree in trees.sorted(by: { abs($0.area) > abs($1.area) }) { tree.insert(into: &forest, root: nil, depth: 0) }
    return forest
  }

  /// Cuts a lone solid piece into as many slices as there are pieces where it lies, as a play button becomes two bars.
  static func divide(_ forest: [ContourTree], toward others: [ContourTree]) -> [ContourTree] {
    guard forest.count == 1, case let whole = forest[0], whole.isClosed, whole.children.isEmpty,
      (2...8).contains(others.count),
      others.allSatisfy({ $0.isClosed && $0.box.intersection(whole.box).hasArea })
    else { return forest }
    let spread = Box(around: others.map(\.centre))
    let axis = spread.width >= spread.height ? Point(1, 0) : Point(0, 1)
    let outline = Path { $0.add(whole.measured.contour) }.polygons(tolerance: whole.box.width * 2e-4).joined().map(
      \.homogeneous)
    func cut(_ index: Int) -> Vector4 {
      let place = mix(whole.box.min.dot(axis), whole.box.max.dot(axis), Double(index) / Double(others.count))
      return Vector4(axis.x, axis.y, 0, -place)
    }
    return others.indices.flatMap { index in
      let planes = (index > 0 ? [cut(index)] : []) + (index + 1 < others.count ? [-cut(index + 1)] : [])
      return Self.forest(of: Path(polygon: Clipping.clip(outline, to: planes).map { Point($0.x, $0.y) }))
    }
  }

  private func insert(into siblings: inout [ContourTree], root: Double?, depth: Int) {
    if depth < Self.deepestNesting, let index = siblings.firstIndex(where: { $0.encloses(self) }) {
      let area = root ?? siblings[index].area
      return insert(into: &siblings[index].children, root: area, depth: depth + 1)
    }
    var tree = self
    tree.runsWithRoot = root.map { ($0 >= 0) == (area >= 0) } ?? true
    siblings.append(tree)
  }

  private func encloses(_ other: ContourTree) -> Bool {
    guard box.outset(by: box.width * 0.01).contains(other.box), abs(area) > 1e-6 * box.width * box.height else {
      return false
    }
    let outline = Path { $0.add(measured.contour) }.polygons(tolerance: box.width * 1e-4).first ?? []
    // A few samples may lie on an edge that the two share.
    return other.samples.count { windingNumber(of: outline, around: $0) == 0 } <= 2
  }
}
