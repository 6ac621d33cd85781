public struct MapInteractionModes: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let pan = Self(rawValue: 1 << 0)
  public static let zoom = Self(rawValue: 1 << 1)
  public static let rotate = Self(rawValue: 1 << 2)
  public static let pitch = Self(rawValue: 1 << 3)
  public static let all: Self = [.pan, .zoom, .rotate, .pitch]
}

public enum MapUserTrackingMode: Sendable { case none, follow }

public struct MapStyle: Sendable {
  public enum Elevation: Sendable { case automatic, flat, realistic }

  public static let standard = Self()
  public static let imagery = Self()
  public static let hybrid = Self()

  public static func standard(elevation: Elevation = .automatic, showsTraffic: Bool = false) -> Self { Self() }
  public static func imagery(elevation: Elevation) -> Self { Self() }
  public static func hybrid(elevation: Elevation = .automatic, showsTraffic: Bool = false) -> Self { Self() }
}

/// A map needs Apple's tiles, so it is a placeholder, and nothing on it is drawn.
nonisolated public struct Map: View {
  public init(
    position: Binding<MapCameraPosition>? = nil, initialPosition: MapCameraPosition = .automatic,
    interactionModes: MapInteractionModes = .all,
    @ViewBuilder content: () -> some View = { EmptyView() }
  ) {}

  public init<Selection: Hashable>(
    position: Binding<MapCameraPosition>? = nil, initialPosition: MapCameraPosition = .automatic,
    interactionModes: MapInteractionModes = .all,
    selection: Binding<Selection?>, @ViewBuilder content: () -> some View = { EmptyView() }
  ) {}

  public init(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false,
    userTrackingMode: Binding<MapUserTrackingMode>? = nil
  ) {}

  public init<Items: RandomAccessCollection>(
    coordinateRegion: Binding<MKCoordinateRegion>, interactionModes: MapInteractionModes = .all,
    showsUserLocation: Bool = false,
    userTrackingMode: Binding<MapUserTrackingMode>? = nil, annotationItems: Items,
    annotationContent: (Items.Element) -> some View
  ) {}

  public var body: some View { _Placeholder(of: "map") }
}

/// What lies on a map is written as views are, and has the same modifiers.
public typealias MapContent = View
public typealias MapContentBuilder = ViewBuilder

nonisolated public struct _MapPart: View {
  public init() {}
  public init(item: MKMapItem) {}
  public init(coordinate: CLLocationCoordinate2D, tint: Color? = nil) {}
  public init(coordinate: CLLocationCoordinate2D, anchorPoint: CGPoint = .zero, @ViewBuilder content: () -> some View) {
  }
  public init(_ title: String, systemImage: String = "", coordinate: CLLocationCoordinate2D) {}
  public init(
    _ title: String, coordinate: CLLocationCoordinate2D, anchor: UnitPoint = .center,
    @ViewBuilder content: () -> some View
  ) {}

  public var body: some View { EmptyView() }
}

public typealias Marker = _MapPart
public typealias Annotation = _MapPart
public typealias UserAnnotation = _MapPart
public typealias MapMarker = _MapPart
public typealias MapPin = _MapPart
public typealias MapAnnotation = _MapPart
public typealias MapCompass = _MapPart
public typealias MapScaleView = _MapPart
public typealias MapPitchToggle = _MapPart
public typealias MapUserLocationButton = _MapPart

nonisolated public struct _MapShape: Shape {
  public init(coordinates: [CLLocationCoordinate2D]) {}
  public init(center: CLLocationCoordinate2D, radius: CLLocationDistance) {}

  public func path(in rect: CGRect) -> Path { Path() }
}

public typealias MapPolyline = _MapShape
public typealias MapPolygon = _MapShape
public typealias MapCircle = _MapShape

nonisolated extension View {
  public func mapStyle(_ style: MapStyle) -> some View { self }
  public func mapControls(@ViewBuilder _ content: () -> some View) -> some View { self }
  public func mapControlVisibility(_ visibility: Visibility) -> some View { self }
  public func annotationTitles(_ visibility: Visibility) -> some View { self }
}
