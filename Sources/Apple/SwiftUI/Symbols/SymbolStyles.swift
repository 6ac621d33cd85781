public enum SymbolRenderingMode: Sendable { case monochrome, multicolor, hierarchical, palette }

public struct SymbolVariants: Hashable, Sendable {
  private var enclosure: String?
  private var isFilled = false
  private var isSlashed = false

  public static let none = Self()
  public static let circle = none.circle
  public static let square = none.square
  public static let rectangle = none.rectangle
  public static let fill = none.fill
  public static let slash = none.slash

  public var circle: Self { adding(Self(enclosure: "circle")) }
  public var square: Self { adding(Self(enclosure: "square")) }
  public var rectangle: Self { adding(Self(enclosure: "rectangle")) }
  public var fill: Self { adding(Self(isFilled: true)) }
  public var slash: Self { adding(Self(isSlashed: true)) }

  public func contains(_ other: Self) -> Bool { adding(other) == self }

  fileprivate func adding(_ other: Self) -> Self {
    Self(
      enclosure: other.enclosure ?? enclosure,
      isFilled: isFilled || other.isFilled,
      isSlashed: isSlashed || other.isSlashed)
  }

  func applied(to name: String) -> String {
    var words = name.split(separator: ".").map(String.init)
    let variants = [isSlashed ? "slash" : nil, enclosure, isFilled ? "fill" : nil]
    for case let word? in variants where !words.contains(word) { words.append(word) }
    return words.joined(separator: ".")
  }
}

nonisolated extension View {
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }

  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    inEnvironment(given: variant) { $0.symbolVariants = variant == .none ? .none : $0.symbolVariants.adding(variant) }
  }
}
