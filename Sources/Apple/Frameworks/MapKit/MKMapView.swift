public enum MKMapType: Sendable { case standard, satellite, hybrid, satelliteFlyover, hybridFlyover, mutedStandard }
public enum MKUserTrackingMode: Sendable { case none, follow, followWithHeading }

@MainActor @preconcurrency public protocol MKMapViewDelegate: AnyObject {}

open class MKMapView: UIView {
  open weak var delegate: (any MKMapViewDelegate)?
  open var region = MKCoordinateRegion()
  open var mapType = MKMapType.standard
  open var preferredConfiguration: MKMapConfiguration = MKStandardMapConfiguration()
  open var camera = MKMapCamera(lookingAtCenter: CLLocationCoordinate2D(), fromDistance: 0, pitch: 0, heading: 0)
  open var userTrackingMode = MKUserTrackingMode.none
  open var showsUserLocation = false
  open var showsCompass = true
  open var isZoomEnabled = true
  open var isScrollEnabled = true
  open var isRotateEnabled = true
  open var isPitchEnabled = true
  public private(set) var annotations: [any MKAnnotation] = []

  public override init(frame: CGRect) {
    super.init(frame: frame)
    _addPlaceholder("map")
  }

  public required init?(coder: NSCoder) { nil }

  open var centerCoordinate: CLLocationCoordinate2D {
    get { region.center }
    set { region.center = newValue }
  }

  open func setRegion(_ region: MKCoordinateRegion, animated: Bool) { self.region = region }
  open func setCenter(_ coordinate: CLLocationCoordinate2D, animated: Bool) { centerCoordinate = coordinate }
  open func setCamera(_ camera: MKMapCamera, animated: Bool) { self.camera = camera }
  open func addAnnotation(_ annotation: any MKAnnotation) { annotations.append(annotation) }
  open func addAnnotations(_ added: [any MKAnnotation]) { annotations += added }
  open func removeAnnotation(_ annotation: any MKAnnotation) { removeAnnotations([annotation]) }
  open func removeAnnotations(_ removed: [any MKAnnotation]) {
    annotations.removeAll { own in removed.contains { $0 === own } }
  }
}
