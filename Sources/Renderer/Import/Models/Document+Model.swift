import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension Document {
  /// The longest side of a model by itself, in points.
  private static let modelSize = 640.0

  /// A model seen from the front left and above, on a floor that shows its shadow.
  init(showing mesh: Mesh, standsOnZ: Bool) throws {
    let extent = mesh.high - mesh.low
    let scale = Self.modelSize / extent.max()
    guard scale.isFinite, scale > 0, extent.x > 0 || extent.y > 0 else { throw LaminaError("the model has no size") }
    // A flat model still needs bounds to be fitted to.
    let size = Size(width: max(extent.x * scale, 1e-6), height: max(extent.y * scale, 1e-6))
    let height = (standsOnZ ? extent.z : extent.y) * scale
    var model = Layer(frame: Rect(x: -size.width / 2, y: -size.height / 2, width: size.width, height: size.height))
    let hasColors = mesh.hasMaterials || mesh.parts.contains(where: \.hasColors)
    model.content = .mesh(mesh, fill: hasColors ? nil : .color(Color(hex: 0xA9B1BF)))
    if !mesh.hasMaterials { model.material = Layer.Material(roughness: 0.4) }
    model.transform = Transform3D(translationX: 0, y: -height / 2, z: 0).rotated(by: .pi / 6, x: 0, y: 1, z: 0)
      .rotated(by: standsOnZ ? .pi / 2 : 0, x: 1, y: 0, z: 0)

    let toFloor = mesh.placement(in: size).concatenating(model.transformToParent(frame: model.frame ?? .zero))
    var showcase = Showcase()
    // What is flat is seen from higher up.
    showcase.pitch = .degrees(mix(40, 14, min(2 * height / Self.modelSize, 1)))
    let shot = showcase.shot(of: mesh.parts.flatMap { $0.geometry.positions.map { $0.applying(toFloor).vector } })
    self.init(size: shot.size) { [model] _ in shot.layer(showing: model) }
  }
}
