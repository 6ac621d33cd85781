import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SVGConverter {
  func image(_ element: SVGElement, style: SVGStyle) throws -> Drawn? {
    guard let href = element.href, let picture = try picture(at: href, filter: style.filter) else { return nil }
    let natural = picture.size
    let width = style.length(element.property(.width), .x)
    let height = style.length(element.property(.height), .y)
    let size = Size(
      width: width ?? height.map { $0 * natural.width / natural.height } ?? natural.width,
      height: height ?? width.map { $0 * natural.height / natural.width } ?? natural.height)
    guard size.width > 0, size.height > 0 else { return nil }
    let frame = Rect(origin: style.point(of: element), size: size)
    return Drawn(layer: style.isVisible ? element.fit(picture, into: frame).clipped(to: frame) : Layer()) { Box(frame) }
  }

  func picture(at href: String, filter: ImageFilter) throws -> (content: Layer.Content, size: Size)? {
    try warningOfFaults(in: "an image is not drawn") {
      try assets.cached("\(folder ?? "") \(filter) \(href)") { () -> (Layer.Content, Size) in
        let (bytes, folder) = try read(href)
        guard SVG.isSVG(bytes) else {
          let image = try assets.image(data: bytes)
          return (Layer.Content(.image(image, fit: .stretch, filter: filter)), image.size)
        }
        guard ancestors.count < 8, !ancestors.contains(bytes) else {
          throw LaminaError("it refers to itself, or lies too deep in other images")
        }
        let svg = try SVG(data: bytes, folder: folder, assets: assets, isInFile: true, ancestors: ancestors)
        return (.svg(svg, fit: .stretch), svg.size)
      }
    }
  }
}

extension SVGElement {
  func fit(_ picture: (content: Layer.Content, size: Size), into frame: Rect) -> Layer {
    let whole = Rect(size: picture.size)
    return Layer(frame: Box(whole).applying(fit(whole, into: frame)).rect, content: picture.content)
  }
}
