internal import Lamina

extension ScaledImage {
  /// A phone has PDF pictures as pixels, at its own scale, unless the set preserves them.
  private static let phoneScale = 3.0
  /// The pixels along the longer side of one that is preserved, at the least.
  private static let preservedLength = 1024.0

  init(imageSet folder: String, isDark: Bool, isRightToLeft: Bool) throws {
    let set = try AssetSet(in: folder)
    let variant = set.variant(isDark: isDark, isRightToLeft: isRightToLeft)
    let path = try AssetSet.path(of: variant, in: folder)
    let intent = set.properties?.templateRenderingIntent
    let isPreserved = set.properties?.preservesVectorRepresentation == true
    self.init(
      try Files.suffix(of: path) == "pdf"
        ? Self.artwork(ofPDF: path, isPreserved: isPreserved) : Artwork(contentsOfFile: path, on: .current),
      scale: variant?.pixelsAPoint ?? 1,
      isTemplate: intent.map { $0 == "template" } ?? folder.hasSuffix("Template.imageset"))
    if let resizing = variant?.resizing { self = sliced(by: resizing) }
    if variant?.isRightToLeft == !isRightToLeft { self = mirrored }
  }

  private static func artwork(ofPDF path: String, isPreserved: Bool) throws -> Artwork {
    let device = Device.current
    let bytes = try Files.readReferenced(path, limits: device.limits)
    let page = try naming(path) {
      try PDFPage(firstOf: bytes, limits: device.limits) { size in
        max(phoneScale, device.scale, isPreserved ? preservedLength / max(size.width, size.height) : 0)
      }
    }
    return Artwork(Artwork(page.image).layer(in: Rect(size: page.size)), size: page.size)
  }

  /// What lies between the centre and the far caps is no part of the image.
  private func sliced(by resizing: AssetSet.Resizing) -> ScaledImage {
    let whole = artwork.size
    func cap(_ side: String, within length: Double) -> Double { (resizing.capInsets?[side] ?? 0).clamped(0, length) }
    let left = cap("left", within: whole.width)
    let top = cap("top", within: whole.height)
    let caps = Insets(
      top: top, right: cap("right", within: whole.width - left), bottom: cap("bottom", within: whole.height - top),
      left: left)
    let room = Size(width: whole.width - left - caps.right, height: whole.height - top - caps.bottom)
    let spare = Size(
      width: room.width - (resizing.center?.width ?? room.width).clamped(0, room.width),
      height: room.height - (resizing.center?.height ?? room.height).clamped(0, room.height))
    var image = self
    if spare != .zero {
      let kept = Size(width: whole.width - spare.width, height: whole.height - spare.height)
      let layer = artwork.layer(in: Rect(size: kept), caps: caps, leavingOut: spare, pixelsAPoint: 1)
      image = ScaledImage(Artwork(layer, size: kept), scale: scale, isTemplate: isTemplate)
    }
    image.caps = caps.scaled(by: 1 / scale)
    image.tiles = resizing.center?.mode == "tile"
    return image
  }
}
