public enum CLAuthorizationStatus: Int32, Sendable {
  case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse
}
public enum CLActivityType: Sendable { case other, automotiveNavigation, fitness, otherNavigation, airborne }

public struct CLError: LocalizedError {
  public enum Code: Int, Sendable {
    case locationUnknown, denied, network, headingFailure, geocodeFoundNoResult, geocodeCanceled
  }

  public let code: Code

  public init(_ code: Code) { self.code = code }

  public var errorDescription: String? {
    "The operation couldn’t be completed. (kCLErrorDomain error \(code.rawValue).)"
  }
}

public protocol CLLocationManagerDelegate: AnyObject {
  func locationManagerDidChangeAuthorization(_ manager: CLLocationManager)
  func locationManager(_ manager: CLLocationManager, didChangeAuthorization status: CLAuthorizationStatus)
  func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error)
}

extension CLLocationManagerDelegate {
  public func locationManagerDidChangeAuthorization(_ manager: CLLocationManager) {
    locationManager(manager, didChangeAuthorization: manager.authorizationStatus)
  }

  public func locationManager(_: CLLocationManager, didChangeAuthorization _: CLAuthorizationStatus) {}
  public func locationManager(_: CLLocationManager, didFailWithError _: any Error) {}
}

/// The user has not been asked yet, and says no.
open class CLLocationManager: NSObject, @unchecked Sendable {
  open weak var delegate: (any CLLocationManagerDelegate)? { didSet { tellOfAuthorization() } }
  public private(set) var authorizationStatus = CLAuthorizationStatus.notDetermined { didSet { tellOfAuthorization() } }
  open var desiredAccuracy = kCLLocationAccuracyBest
  open var distanceFilter = kCLDistanceFilterNone
  open var activityType = CLActivityType.other
  open var allowsBackgroundLocationUpdates = false
  open var pausesLocationUpdatesAutomatically = true

  open class func locationServicesEnabled() -> Bool { true }
  open class func authorizationStatus() -> CLAuthorizationStatus { .notDetermined }

  open var location: CLLocation? { nil }

  open func requestWhenInUseAuthorization() {
    if authorizationStatus == .notDetermined { authorizationStatus = .denied }
  }
  open func requestAlwaysAuthorization() { requestWhenInUseAuthorization() }
  open func startUpdatingLocation() { if authorizationStatus == .denied { requestLocation() } }
  open func stopUpdatingLocation() {}
  open func requestLocation() {
    DispatchQueue.main.async { self.delegate?.locationManager(self, didFailWithError: CLError(.denied)) }
  }

  private func tellOfAuthorization() {
    DispatchQueue.main.async { self.delegate?.locationManagerDidChangeAuthorization(self) }
  }
}

/// It is offline.
open class CLGeocoder: NSObject, @unchecked Sendable {
  public typealias _Handler = ([CLPlacemark]?, (any Error)?) -> Void

  open var isGeocoding: Bool { false }

  open func geocodeAddressString(_ address: String) async throws -> [CLPlacemark] { throw CLError(.network) }
  open func reverseGeocodeLocation(_ location: CLLocation, preferredLocale: Locale? = nil) async throws -> [CLPlacemark]
  { throw CLError(.network) }
  open func cancelGeocode() {}

  open func geocodeAddressString(_ address: String, completionHandler: @escaping _Handler) {
    nonisolated(unsafe) let handler = completionHandler
    DispatchQueue.main.async { handler(nil, CLError(.network)) }
  }

  open func reverseGeocodeLocation(
    _ location: CLLocation, preferredLocale: Locale? = nil, completionHandler: @escaping _Handler
  ) {
    geocodeAddressString("", completionHandler: completionHandler)
  }
}
