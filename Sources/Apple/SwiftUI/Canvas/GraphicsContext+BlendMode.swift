import LaminaRuntime

extension GraphicsContext {
  /// It has the raw values of `CGBlendMode`.
  public struct BlendMode: RawRepresentable, Equatable, Sendable {
    public let rawValue: Int32

    public init(rawValue: Int32) { self.rawValue = rawValue }
    private init(_ mode: CGBlendMode) { rawValue = mode.rawValue }

    public static let normal = Self(.normal)
    public static let multiply = Self(.multiply)
    public static let screen = Self(.screen)
    public static let overlay = Self(.overlay)
    public static let darken = Self(.darken)
    public static let lighten = Self(.lighten)
    public static let colorDodge = Self(.colorDodge)
    public static let colorBurn = Self(.colorBurn)
    public static let softLight = Self(.softLight)
    public static let hardLight = Self(.hardLight)
    public static let difference = Self(.difference)
    public static let exclusion = Self(.exclusion)
    public static let hue = Self(.hue)
    public static let saturation = Self(.saturation)
    public static let color = Self(.color)
    public static let luminosity = Self(.luminosity)
    public static let clear = Self(.clear)
    public static let copy = Self(.copy)
    public static let sourceIn = Self(.sourceIn)
    public static let sourceOut = Self(.sourceOut)
    public static let sourceAtop = Self(.sourceAtop)
    public static let destinationOver = Self(.destinationOver)
    public static let destinationIn = Self(.destinationIn)
    public static let destinationOut = Self(.destinationOut)
    public static let destinationAtop = Self(.destinationAtop)
    public static let xor = Self(.xor)
    public static let plusDarker = Self(.plusDarker)
    public static let plusLighter = Self(.plusLighter)

    var core: Blending { CGBlendMode(rawValue: rawValue)?.core ?? .normal }
  }
}
