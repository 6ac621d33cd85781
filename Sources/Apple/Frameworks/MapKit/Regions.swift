public struct MKCoordinateSpan: Sendable {
  public var latitudeDelta, longitudeDelta: CLLocationDegrees

  public init(latitudeDelta: CLLocationDegrees = 0, longitudeDelta: CLLocationDegrees = 0) {
    self.latitudeDelta = latitudeDelta
    self.longitudeDelta = longitudeDelta
  }
}

public struct MKCoordinateRegion: Sendable {
  public var center: CLLocationCoordinate2D
  public var span: MKCoordinateSpan

  public init(center: CLLocationCoordinate2D = .init(), span: MKCoordinateSpan = .init()) {
    self.center = center
    self.span = span
  }

  public init(
    center: CLLocationCoordinate2D, latitudinalMeters: CLLocationDistance, longitudinalMeters: CLLocationDistance
  ) {
    let step = 1e-3
    func metresADegree(north: Double, east: Double) -> Double {
      let near = CLLocation(latitude: center.latitude + north * step, longitude: center.longitude + east * step)
      return near.distance(from: CLLocation(latitude: center.latitude, longitude: center.longitude)) / step
    }
    self.center = center
    span = MKCoordinateSpan(
      latitudeDelta: latitudinalMeters / metresADegree(north: 1, east: 0),
      longitudeDelta: longitudinalMeters / metresADegree(north: 0, east: 1))
  }
}

public struct MapCamera: Sendable {
  public var centerCoordinate: CLLocationCoordinate2D
  public var distance, heading, pitch: Double

  public init(centerCoordinate: CLLocationCoordinate2D, distance: Double, heading: Double = 0, pitch: Double = 0) {
    self.centerCoordinate = centerCoordinate
    self.distance = distance
    self.heading = heading
    self.pitch = pitch
  }
}

public struct MapCameraPosition: Equatable, Sendable {
  public private(set) var region: MKCoordinateRegion?
  public private(set) var camera: MapCamera?
  public private(set) var followsUserLocation = false

  public static let automatic = Self()

  public static func region(_ region: MKCoordinateRegion) -> Self { Self(region: region) }
  public static func camera(_ camera: MapCamera) -> Self { Self(camera: camera) }
  public static func item(_ item: MKMapItem) -> Self { region(MKCoordinateRegion(center: item.placemark.coordinate)) }
  public static func userLocation(followsHeading: Bool = false, fallback: Self) -> Self {
    Self(followsUserLocation: true)
  }

  public static func == (a: Self, b: Self) -> Bool {
    a.numbers == b.numbers && a.followsUserLocation == b.followsUserLocation
  }

  private var numbers: [Double?] {
    let center = region?.center ?? camera?.centerCoordinate
    return [
      center?.latitude, center?.longitude, region?.span.latitudeDelta, region?.span.longitudeDelta, camera?.distance,
      camera?.heading, camera?.pitch,
    ]
  }
}
