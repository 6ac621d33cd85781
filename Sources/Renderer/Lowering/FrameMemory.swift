import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// What this frame and the one before it have made, so that nothing is made twice. What a frame does not use is
/// forgotten at its end.
final class FrameMemory {
  /// A shared layer at a size. Holding the layer keeps its identity from passing to another.
  struct Use: Hashable {
    let shared: SharedLayer
    let size: Size

    static func == (a: Use, b: Use) -> Bool { a.shared === b.shared && a.size == b.size }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(shared)) }
  }

  struct Tile: Hashable {
    let use: Use
    let width, height: Int
    let wrap: WrapMode
  }

  /// The likeness of recipes that may be equal.
  private struct Fingerprint: Hashable {
    let transform: Transform2D
    let width, height, commandCount: Int
  }

  let stills = Generations<Use, Still?>()
  let tiles = Generations<Tile, Surface>()
  let bevels = Generations<Bevel.Recipe, Bevel>()
  private let surfaces = Generations<Fingerprint, Alike>()

  private final class Alike { var surfaces: [Surface] = [] }

  /// Recipes that are alike are compared one by one, so only a few are kept.
  private static let mostAlike = 4

  /// The one surface for a recipe.
  func surface(_ recipe: Surface.Recipe) -> Surface {
    let fingerprint = Fingerprint(
      transform: recipe.transform, width: recipe.width, height: recipe.height, commandCount: recipe.commands.count)
    let alike = surfaces.value(for: fingerprint) { Alike() }
    let surface = alike.surfaces.first { $0.recipe == recipe } ?? Surface(recipe)
    alike.surfaces = [surface] + alike.surfaces.filter { $0 != surface }.prefix(Self.mostAlike - 1)
    return surface
  }

  func endFrame() {
    stills.age()
    tiles.age()
    bevels.age()
    surfaces.age()
  }
}

/// Values that last until a whole frame has gone by without them.
final class Generations<Key: Hashable, Value> {
  private var current: [Key: Value] = [:]
  private var previous: [Key: Value] = [:]

  func value(for key: Key, make: () throws -> Value) rethrows -> Value {
    if let value = current[key] { return value }
    let value = if let kept = previous[key] { kept } else { try make() }
    current.updateValue(value, forKey: key)
    return value
  }

  fileprivate func age() {
    previous = current
    current = [:]
  }
}
