public protocol MKAnnotation: AnyObject {
  var coordinate: CLLocationCoordinate2D { get }
}

open class MKPointAnnotation: NSObject, MKAnnotation {
  open var coordinate = CLLocationCoordinate2D()
  open var title: String?
  open var subtitle: String?
}

open class MKPlacemark: CLPlacemark, MKAnnotation, @unchecked Sendable {
  public init(coordinate: CLLocationCoordinate2D) {
    super.init(_location: CLLocation(latitude: coordinate.latitude, longitude: coordinate.longitude))
  }

  open var coordinate: CLLocationCoordinate2D { location?.coordinate ?? CLLocationCoordinate2D() }
  open var title: String? { name }
}

open class MKMapItem: NSObject, @unchecked Sendable {
  public let placemark: MKPlacemark
  open var name: String?
  open var phoneNumber: String?
  open var url: URL?

  public init(placemark: MKPlacemark) { self.placemark = placemark }
  public convenience override init() { self.init(placemark: MKPlacemark(coordinate: CLLocationCoordinate2D())) }

  /// There is no other app.
  @discardableResult open func openInMaps(launchOptions: [String: Any]? = nil) -> Bool { false }
}

/// It is offline.
open class MKLocalSearch: NSObject {
  public final class Request: NSObject {
    public var naturalLanguageQuery: String?
    public var region = MKCoordinateRegion()
  }

  public final class Response: NSObject, Sendable {
    public let mapItems: [MKMapItem] = []
  }

  public init(request: Request) {}

  open func start() async throws -> Response { throw URLError(.notConnectedToInternet) }

  open func start(completionHandler: @escaping @MainActor (Response?, (any Error)?) -> Void) {
    DispatchQueue.main.async { completionHandler(nil, URLError(.notConnectedToInternet)) }
  }
}
