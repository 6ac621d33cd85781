import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  /// They are read together, so that the waits for their memory overlap.
  private static var shapesAtOnce: Int { 16 }

  /// The steps are those that its commands would give.
  func prepare(_ run: ShapeRun, _ range: Range<Int>, into steps: UnsafeMutablePointer<Step>) throws {
    let transform = isExact ? nil : (view.map { run.transform.concatenating($0.transform) } ?? run.transform).affine
    var plane = OutlineBuilder.Plane(transform ?? .identity, canvas: bounds, interest: interest)
    let stepsPerShape = run.stepsPerShape
    let shapes = UnsafeMutablePointer<PlainShape>.allocate(capacity: Self.shapesAtOnce)
    defer { shapes.deallocate() }
    for first in stride(from: range.lowerBound, to: range.upperBound, by: Self.shapesAtOnce) {
      let count = min(Self.shapesAtOnce, range.upperBound - first)
      run.source.read(first..<first + count, into: shapes)
      for index in 0..<count {
        if case .path(let path, _) = shapes[index].form { path.prefetch() }
      }
      for index in 0..<count {
        let own = steps + (first &+ index &- range.lowerBound) &* stepsPerShape
        own[stepsPerShape &- 1] = Step()
        if transform != nil, try prepare(shapes[index], in: &plane, into: own) { continue }
        let commands = run.source.commands(at: first + index, transform: run.transform)
        try prepare(commands, commands.indices, into: own)
      }
      try plane.spendEdges(of: pass.budget)
    }
  }

  /// Returns false, with nothing done, if it reaches far from the canvas.
  @inline(__always) private func prepare(
    _ shape: PlainShape, in plane: inout OutlineBuilder.Plane, into steps: UnsafeMutablePointer<Step>
  ) throws -> Bool {
    let box = shape.controlBox.applying(plane.transform)
    let strokeBox = shape.stroke.map { shape.controlBox.outset(by: $0.nib.reach).applying(plane.transform) } ?? box
    guard plane.isNear(box), plane.isNear(strokeBox) else { return false }
    var next = steps
    if let (color, rule) = shape.fill {
      if let step = fill(ifUprightBox: shape.form, at: box, under: plane.transform, with: color) {
        next.pointee = step
        plane.unspentEdges &+= next.pointee.bounds.isEmpty ? 0 : 4
      } else if plane.shows(box),
        let outline = try workspace.outlines.fill(
          shape.form, rule: rule, in: &plane, pass: pass, arena: &workspace.arena)
      {
        next.pointee = fill(outline, with: .color(color), mayOcclude: color >= 0xFF00_0000)
      } else {
        next.pointee = Step()
      }
      next += 1
    }
    guard let (color, nib) = shape.stroke, case .path(let path, _) = shape.form else { return true }
    let outline =
      plane.shows(strokeBox)
      ? try workspace.outlines.stroke(path, with: nib, in: &plane, pass: pass, arena: &workspace.arena) : nil
    next.pointee = outline.map { fill($0, with: .color(color), mayOcclude: false) } ?? Step()
    return true
  }

  @inline(__always) private func fill(
    ifUprightBox form: PlainShape.Form, at pixels: Box, under transform: Transform2D, with color: UInt32
  ) -> Step? {
    guard transform.b == 0, transform.c == 0 else { return nil }
    switch form {
    case .path(_, let isBox): return isBox ? fill(pixels, with: color) : nil
    case .box(let box): return fill(box, at: pixels, under: transform, with: color)
    }
  }
}
