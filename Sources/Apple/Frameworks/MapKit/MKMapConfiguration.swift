public enum MKPointOfInterestFilter: Sendable { case includingAll, excludingAll }

/// A map is a placeholder, however it is configured.
open class MKMapConfiguration: NSObject {
  public enum ElevationStyle: Sendable { case flat, realistic }

  open var elevationStyle: ElevationStyle
  open var pointOfInterestFilter: MKPointOfInterestFilter?
  open var showsTraffic = false

  public init(elevationStyle: ElevationStyle = .flat) { self.elevationStyle = elevationStyle }
}

open class MKStandardMapConfiguration: MKMapConfiguration {
  public enum EmphasisStyle: Sendable { case `default`, muted }

  public convenience init(elevationStyle: ElevationStyle = .flat, emphasisStyle: EmphasisStyle) {
    self.init(elevationStyle: elevationStyle)
  }
}

open class MKHybridMapConfiguration: MKMapConfiguration {}
open class MKImageryMapConfiguration: MKMapConfiguration {}

open class MKMapCamera: NSObject {
  open var centerCoordinate: CLLocationCoordinate2D
  open var centerCoordinateDistance: CLLocationDistance
  open var pitch: CGFloat
  open var heading: CLLocationDirection

  public init(
    lookingAtCenter center: CLLocationCoordinate2D, fromDistance distance: CLLocationDistance, pitch: CGFloat,
    heading: CLLocationDirection
  ) {
    centerCoordinate = center
    centerCoordinateDistance = distance
    self.pitch = pitch
    self.heading = heading
  }
}
