import LaminaRuntime

/// The name of an image in a bundle's asset catalogues.
public struct ImageResource: Hashable, Sendable {
  package let name: AssetName

  public init(name: String, bundle: Bundle) { self.name = AssetName(name, in: bundle) }
}

/// The name of a colour in a bundle's asset catalogues.
public struct ColorResource: Hashable, Sendable {
  package let name: AssetName

  public init(name: String, bundle: Bundle) { self.name = AssetName(name, in: bundle) }
}

public final class NSDataAsset: Sendable {
  public let name: String
  public let data: Data

  public init?(name: String, bundle: Bundle? = nil) {
    guard let bytes = Device.current.assets.data(named: AssetName(name, in: bundle)) else { return nil }
    self.name = name
    data = Data(bytes)
  }
}

/// `#colorLiteral` makes a `UIColor`.
public typealias _ColorLiteralType = UIColor

/// `#imageLiteral` makes a `UIImage`.
public typealias _ImageLiteralType = UIImage
