import LaminaGeometry
import Synchronization

/// A path or a box in plain colours, as plain data.
package struct PlainShape: Sendable {
  package enum Form: Sendable {
    case path(PathView, isBox: Bool)
    case box(RoundedBox)
  }

  package let form: Form
  package let controlBox: Box
  /// The colours are premultiplied.
  package let fill: (color: UInt32, rule: FillRule)?
  package let stroke: (color: UInt32, nib: Nib)?

  /// It is valid for as long as this copy of the path is kept unchanged.
  package init(_ path: Path, fill: (color: UInt32, rule: FillRule)?, stroke: (color: UInt32, nib: Nib)?) {
    form = .path(PathView(of: path), isBox: path.box != nil)
    controlBox = path.controlBox
    self.fill = fill
    self.stroke = stroke
  }

  package init(_ box: RoundedBox, color: UInt32) {
    form = .box(box)
    controlBox = box.controlBox
    fill = (color, .nonZero)
    stroke = nil
  }
}

/// Whatever owns the shapes of a run.
package protocol ShapeSource: Sendable {
  var count: Int { get }

  func read(_ range: Range<Int>, into shapes: UnsafeMutablePointer<PlainShape>)
  /// The fill and the stroke of one, which draw the same.
  func commands(at index: Int, transform: ProjectionTransform) -> [Command]
}

/// Many plain shapes under one transform. They are read where they lie, a few at a time, so no command is made for each
/// and no reference is counted.
package final class ShapeRun: Equatable, Sendable {
  let source: any ShapeSource
  let transform: ProjectionTransform
  /// 2 if any has both a fill and a stroke, or else 1.
  let stepsPerShape: Int
  private let spelledOut = Mutex<Batch?>(nil)

  /// Fewer are as quick as commands.
  package static let leastCount = 32

  package init(_ source: some ShapeSource, transform: ProjectionTransform, stepsPerShape: Int) {
    self.source = source
    self.transform = transform
    self.stepsPerShape = stepsPerShape
  }

  package static func == (a: ShapeRun, b: ShapeRun) -> Bool { a === b || a.batch.commands == b.batch.commands }

  /// The same as commands, for those who search or compare them.
  var batch: Batch {
    spelledOut.withLock { known in
      let batch = known ?? Batch((0..<source.count).flatMap { source.commands(at: $0, transform: transform) })
      known = batch
      return batch
    }
  }
}

extension Command {
  @inline(__always) package var run: ShapeRun? { if case .shapes(let run) = self { run } else { nil } }
}

extension [Command] {
  /// A run counts for each of its shapes.
  var shapeCount: Int { reduce(0) { $0 + ($1.run?.source.count ?? 1) } }
}
