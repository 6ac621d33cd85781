package import Lamina
import LaminaRuntime

// By these, a touch that is repeated after an edit finds what it had touched, if that has moved.
extension Window {
  /// The innermost thing at a point that has a name of its own, and where that starts.
  package func landmark(at point: Point) -> (label: String, origin: Point)? {
    let map = regions
    let labels = map.touched(at: point).flatMap { map[$0].role == .row ? Array(map.family(of: $0)) : [$0] }.compactMap {
      map[$0].label
    }
    return labels.prefix(2).lazy.compactMap { label in self.origin(ofLandmark: label).map { (label, $0) } }.first
  }

  package func origin(ofLandmark label: String) -> Point? {
    let targets = Targets(in: regions)
    return (try? targets.sole(.label(label))).map { targets.map.entries[$0].whole.origin }
  }
}
