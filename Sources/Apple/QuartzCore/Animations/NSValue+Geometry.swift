extension NSValue {
  /// Sixteen doubles, in Objective-C's encoding of types.
  private static let transformType = "[16d]"

  public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }

  public convenience init(caTransform3D: CATransform3D) {
    self.init(bytes: [caTransform3D], objCType: Self.transformType)
  }

  public var cgPointValue: CGPoint { pointValue }
  public var cgSizeValue: CGSize { sizeValue }
  public var cgRectValue: CGRect { rectValue }

  /// Nil for a type that no layer has.
  var unboxed: Any? {
    let type = String(cString: objCType)
    if type.contains("Rect") { return rectValue }
    if type.contains("Size") { return sizeValue }
    if type.contains("Point") { return pointValue }
    guard type == Self.transformType else { return nil }
    var transform = CATransform3D()
    getValue(&transform)
    return transform
  }
}
