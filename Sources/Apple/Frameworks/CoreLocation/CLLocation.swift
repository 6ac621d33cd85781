// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias CLLocationDegrees = Double
public typealias CLLocationDistance = Double
public typealias CLLocationAccuracy = Double
public typealias CLLocationSpeed = Double
public typealias CLLocationDirection = Double

public let kCLDistanceFilterNone: CLLocationDistance = -1
public let kCLLocationAccuracyBestForNavigation: CLLocationAccuracy = -2
public let kCLLocationAccuracyBest: CLLocationAccuracy = -1
public let kCLLocationAccuracyNearestTenMeters: CLLocationAccuracy = 10
public let kCLLocationAccuracyHundredMeters: CLLocationAccuracy = 100
public let kCLLocationAccuracyKilometer: CLLocationAccuracy = 1000
public let kCLLocationAccuracyThreeKilometers: CLLocationAccuracy = 3000
public let kCLLocationCoordinate2DInvalid = CLLocationCoordinate2D(latitude: -180, longitude: -180)

/// As on a phone it is not `Equatable`, since apps make it so themselves.
public struct CLLocationCoordinate2D: Sendable {
  public var latitude, longitude: CLLocationDegrees

  public init() { self.init(latitude: 0, longitude: 0) }

  public init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
    self.latitude = latitude
    self.longitude = longitude
  }
}

public func CLLocationCoordinate2DMake(_ latitude: CLLocationDegrees, _ longitude: CLLocationDegrees)
  -> CLLocationCoordinate2D
{
  CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
}

public func CLLocationCoordinate2DIsValid(_ place: CLLocationCoordinate2D) -> Bool {
  abs(place.latitude) <= 90 && abs(place.longitude) <= 180
}

open class CLLocation: NSObject, @unchecked Sendable {
  public let coordinate: CLLocationCoordinate2D
  public let altitude: CLLocationDistance
  public let horizontalAccuracy, verticalAccuracy: CLLocationAccuracy
  public let course: CLLocationDirection
  public let speed: CLLocationSpeed
  public let timestamp: Date

  // The ellipsoid of WGS 84.
  private static let radius = 6_378_137.0
  private static let flattening = 1 / 298.257_223_563

  public init(
    coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance, horizontalAccuracy: CLLocationAccuracy,
    verticalAccuracy: CLLocationAccuracy, course: CLLocationDirection = -1, speed: CLLocationSpeed = -1, timestamp: Date
  ) {
    self.coordinate = coordinate
    self.altitude = altitude
    self.horizontalAccuracy = horizontalAccuracy
    self.verticalAccuracy = verticalAccuracy
    self.course = course
    self.speed = speed
    self.timestamp = timestamp
  }

  public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
    self.init(
      coordinate: .init(latitude: latitude, longitude: longitude), altitude: 0, horizontalAccuracy: 0,
      verticalAccuracy: -1, timestamp: .now)
  }

  public convenience override init() { self.init(latitude: 0, longitude: 0) }

  /// By Lambert's formula, which is within some metres over thousands of kilometres.
  open func distance(from other: CLLocation) -> CLLocationDistance {
    func reduced(_ latitude: Double) -> Double { atan((1 - Self.flattening) * tan(latitude * .pi / 180)) }
    func square(_ value: Double) -> Double { value * value }
    let first = reduced(coordinate.latitude)
    let second = reduced(other.coordinate.latitude)
    let middle = (first + second) / 2
    let half = (second - first) / 2
    let across = (other.coordinate.longitude - coordinate.longitude) * .pi / 360
    let haversine = min(square(sin(half)) + cos(first) * cos(second) * square(sin(across)), 1 - .ulpOfOne)
    guard haversine > 0 else { return 0 }
    let angle = 2 * asin(haversine.squareRoot())
    let polar = (angle - sin(angle)) * square(sin(middle) * cos(half)) / (1 - haversine)
    let equatorial = (angle + sin(angle)) * square(cos(middle) * sin(half)) / haversine
    return Self.radius * (angle - Self.flattening / 2 * (polar + equatorial))
  }
}

open class CLRegion: NSObject {
  public let identifier: String
  open var notifyOnEntry = true
  open var notifyOnExit = true

  fileprivate init(identifier: String) { self.identifier = identifier }
}

open class CLCircularRegion: CLRegion {
  public let center: CLLocationCoordinate2D
  public let radius: CLLocationDistance

  public init(center: CLLocationCoordinate2D, radius: CLLocationDistance, identifier: String) {
    self.center = center
    self.radius = radius
    super.init(identifier: identifier)
  }

  open func contains(_ place: CLLocationCoordinate2D) -> Bool {
    CLLocation(latitude: place.latitude, longitude: place.longitude).distance(
      from: CLLocation(latitude: center.latitude, longitude: center.longitude)) <= radius
  }
}

open class CLPlacemark: NSObject, @unchecked Sendable {
  public let location: CLLocation?
  public private(set) var name, thoroughfare, subThoroughfare, locality, subLocality: String?
  public private(set) var administrativeArea, subAdministrativeArea, postalCode, country, isoCountryCode: String?
  public private(set) var timeZone: TimeZone?

  public init(_location: CLLocation?) { location = _location }
}
