/// The name of an image in an asset catalogue. All bundles share the same catalogues.
public struct ImageResource: Hashable, Sendable {
  package let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

/// The name of a colour in an asset catalogue. All bundles share the same catalogues.
public struct ColorResource: Hashable, Sendable {
  package let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

/// `#colorLiteral` makes a `UIColor`.
public typealias _ColorLiteralType = UIColor

/// `#imageLiteral` makes a `UIImage`.
public typealias _ImageLiteralType = UIImage
