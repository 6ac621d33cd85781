import LaminaGeometry
import LaminaRaster
import LaminaSupport

extension Layer {
  /// How a layer takes light, by glTF's metallic-roughness model. Its base colour is the layer's own picture.
  public struct Material: Sendable, Equatable {
    /// From 0, for paint or plastic, to 1, for bare metal.
    public var metallic: Double
    /// From 0, for a mirror's polish, to 1.
    public var roughness: Double
    /// How much of the usual gloss what is not metal has. At 0 it is purely matte.
    public var specular: Double
    /// A colour that takes the place of the picture's hues.
    package var plating: Color?

    /// A material.
    public init(metallic: Double = 0, roughness: Double = 0.5, specular: Double = 1) {
      self.metallic = metallic
      self.roughness = roughness
      self.specular = specular
    }

    /// Like chalk.
    public static let matte = Material(roughness: 1, specular: 0)
    /// Glossy.
    public static let plastic = Material(roughness: 0.3)
    /// Like satin aluminium.
    public static let metal = Material(metallic: 1, roughness: 0.35)
    /// A polished metal.
    public static let chrome = Material(metallic: 1, roughness: 0.04)
    /// A metal in gold's own hue. The picture gives only its brightness.
    public static let gold = {
      var gold = Material(metallic: 1, roughness: 0.2)
      gold.plating = Color(hex: 0xFFD98C)
      return gold
    }()
  }

  /// A light that is infinitely far away.
  public struct Light: Sendable, Equatable {
    /// The direction toward it.
    public var direction: Point3D
    /// Its colour.
    public var color: Color
    /// At 1, a matte surface that faces it shows its own colour.
    public var intensity: Double
    /// Its angular radius. Zero gives hard shadows.
    public var softness: Angle

    /// A light.
    public init(direction: Point3D, color: Color = .white, intensity: Double = 1, softness: Angle = .zero) {
      self.direction = direction
      self.color = color
      self.intensity = intensity
      self.softness = softness
    }
  }

  /// What lights the layers of a space that have a material, in the coordinates of the sublayers.
  public struct Lighting: Sendable {
    /// What lights surfaces from all round, and shows in them.
    public struct Environment: Sendable {
      package enum Kind: Sendable {
        case automatic, studio
        case color(Color)
        case sky(SkyLight)
      }

      package let kind: Kind

      package init(kind: Kind) { self.kind = kind }

      /// The space's skybox, or else the studio.
      public static let automatic = Environment(kind: .automatic)
      /// A grey room with soft boxes.
      public static let studio = Environment(kind: .studio)
      /// Darkness.
      public static let none = color(.black)

      /// The same light from every direction. Nothing shades it.
      public static func color(_ color: Color) -> Environment { Environment(kind: .color(color)) }

      /// A sky, which is not drawn itself.
      public static func sky(_ sky: CubeMap) -> Environment { Environment(kind: .sky(sky.sky.light)) }
    }

    /// How light becomes colours that a screen can show.
    public struct ToneMapping: Sendable, Equatable {
      package let isNeutral: Bool

      /// Khronos PBR Neutral, which keeps base colours and rolls highlights off toward white.
      public static let neutral = ToneMapping(isNeutral: true)
      /// What is brighter than white is cut off.
      public static let none = ToneMapping(isNeutral: false)
    }

    /// What lies all round.
    public var environment: Environment
    /// The lights, which cast shadows.
    public var lights: [Light]
    /// A factor on all light.
    public var exposure: Double
    /// What is done last.
    public var toneMapping: ToneMapping

    /// Lighting.
    public init(
      environment: Environment = .automatic, lights: [Light] = [], exposure: Double = 1,
      toneMapping: ToneMapping = .neutral
    ) {
      self.environment = environment
      self.lights = lights
      self.exposure = exposure
      self.toneMapping = toneMapping
    }

    /// What a space has if it says nothing: a soft light from the upper left, in the automatic environment.
    public static let standard = Lighting(lights: [
      Light(
        direction: Point3D(Studio.keyLight.direction), intensity: Studio.keyLight.intensity,
        softness: .degrees(Studio.keyLight.softness))
    ])
  }
}

extension Color {
  /// Red, green and blue as linear light.
  package var linear: Vector3 { Vector3(SRGB.decode(channels.x), SRGB.decode(channels.y), SRGB.decode(channels.z)) }

  package init(linear light: Vector3, opacity: Double = 1) {
    self.init(red: SRGB.encode(light.x), green: SRGB.encode(light.y), blue: SRGB.encode(light.z), opacity: opacity)
  }
}
