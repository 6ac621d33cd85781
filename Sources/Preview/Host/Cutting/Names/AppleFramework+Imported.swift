extension AppleFramework {
  /// Those that apps import most. Any other is treated as a package that is not there.
  static let imported = [
    AppleFramework(
      "ActivityKit",
      names: """
        Activity ActivityAttributes ActivityAuthorizationError ActivityAuthorizationInfo ActivityContent ActivityState
        ActivityUIDismissalPolicy AlertConfiguration PushType
        """),
    AppleFramework(
      "AuthenticationServices",
      prefixes: "AS",
      names: "AuthorizationController SignInWithAppleButton WebAuthenticationSession",
      modifiers: "signInWithAppleButtonStyle",
      environmentValues: "authorizationController webAuthenticationSession"),
    AppleFramework(
      "AVKit",
      names: "VideoPlayer"),
    AppleFramework(
      "AVFoundation",
      prefixes: "AV CM"),
    AppleFramework(
      "Charts",
      names: """
        AnnotationContext AnnotationOverflowResolution AnnotationPosition AnyAxisContent AnyAxisMark AnyChartContent
        AnyChartSymbolShape AreaMark AreaPlot AutomaticScaleDomain AxisContent AxisContentBuilder AxisGridLine AxisMark
        AxisMarkBuilder AxisMarkPosition AxisMarkPreset AxisMarkValues AxisMarks AxisTick AxisValue AxisValueLabel
        AxisValueLabelCollisionResolution AxisValueLabelOrientation BarMark BarPlot BasicChartSymbolShape
        BuilderConditional Chart Chart3D ChartAxisContent ChartBinRange ChartContent ChartContentBuilder
        ChartPlotContent ChartProxy ChartScrollTargetBehavior ChartScrollTargetBehaviorContext ChartSymbolShape DateBins
        InterpolationMethod LineMark LinePlot MajorValueAlignment MarkDimension MarkStackingMethod NumberBins Plot
        PlotDimensionScaleRange Plottable PlottableValue PointMark PointPlot PositionScaleRange
        PrimitivePlottableProtocol RectangleMark RuleMark ScaleDomain ScaleRange ScaleType SectorMark SurfacePlot
        ValueAlignedChartScrollTargetBehavior ValueAlignedLimitBehavior
        """,
      modifiers: """
        chartAngleSelection chartBackground chartForegroundStyleScale chartGesture chartLegend chartLineStyleScale
        chartOverlay chartPlotStyle chartScrollPosition chartScrollTargetBehavior chartScrollableAxes chartSymbolScale
        chartSymbolSizeScale chartXAxis chartXAxisLabel chartXAxisStyle chartXScale chartXSelection chartXVisibleDomain
        chartYAxis chartYAxisLabel chartYAxisStyle chartYScale chartYSelection chartYVisibleDomain
        """),
    AppleFramework(
      "CloudKit",
      prefixes: "CK"),
    AppleFramework(
      "Contacts",
      prefixes: "CN"),
    AppleFramework(
      "CoreData",
      names: """
        FetchRequest FetchedResults NSBatchDeleteRequest NSEntityDescription NSFetchRequest NSFetchedResultsController
        NSManagedObject NSManagedObjectContext NSManagedObjectID NSManagedObjectModel NSPersistentCloudKitContainer
        NSPersistentContainer SectionedFetchRequest SectionedFetchResults
        """,
      environmentValues: "managedObjectContext"),
    AppleFramework(
      "CoreHaptics",
      prefixes: "CH"),
    AppleFramework(
      "CoreLocation",
      prefixes: "CL kCL"),
    AppleFramework(
      "CoreML",
      prefixes: "ML"),
    AppleFramework(
      "CoreMotion",
      prefixes: "CM"),
    AppleFramework(
      "CryptoKit",
      names: """
        AES ChaChaPoly CryptoKitASN1Error CryptoKitError Curve25519 DiffieHellmanKeyAgreement Digest HKDF HMAC HPKE
        HPKEDiffieHellmanPrivateKey HPKEDiffieHellmanPrivateKeyGeneration HPKEDiffieHellmanPublicKey
        HPKEPublicKeySerialization HashFunction HashedAuthenticationCode Insecure KEM KEMPrivateKey KEMPublicKey
        MessageAuthenticationCode P256 P384 P521 SHA256 SHA256Digest SHA384 SHA384Digest SHA512 SHA512Digest
        SecureEnclave SharedSecret SymmetricKey SymmetricKeySize
        """),
    AppleFramework(
      "EventKit",
      prefixes: "EK"),
    AppleFramework(
      "GameKit",
      prefixes: "GK"),
    AppleFramework(
      "HealthKit",
      prefixes: "HK"),
    AppleFramework(
      "LocalAuthentication",
      prefixes: "LA"),
    AppleFramework(
      "MapKit",
      prefixes: "MK",
      names: """
        Annotation DefaultUserAnnotationContent DynamicMapContent EmptyMapContent LookAroundPreview Map MapAnnotation
        MapAnnotationProtocol MapCamera MapCameraBounds MapCameraPosition MapCameraUpdateContext
        MapCameraUpdateFrequency MapCircle MapCompass MapContent MapContentBuilder MapContentView MapFeature
        MapInteractionModes MapMarker MapPin MapPitchToggle MapPolygon MapPolyline MapProxy MapReader MapScaleView
        MapSelectable MapSelectableContentView MapStyle MapUserLocationButton MapUserTrackingMode Marker
        PointOfInterestCategories TupleMapContent UserAnnotation UserLocation
        """,
      modifiers: """
        lookAroundViewer mapCameraKeyframeAnimator mapControlVisibility mapControls mapFeatureSelectionContent
        mapFeatureSelectionDisabled mapScope mapStyle onMapCameraChange
        """),
    AppleFramework(
      "MessageUI",
      prefixes: "MF"),
    AppleFramework(
      "Network",
      prefixes: "NW"),
    AppleFramework(
      "os",
      prefixes: "OS",
      names: "AnimationFormatString Logger SignpostMetadata os_log os_signpost os_unfair_lock"),
    AppleFramework(
      "PhotosUI",
      prefixes: "PH",
      names: "PhotosPicker PhotosPickerItem PhotosPickerSelectionBehavior PhotosPickerStyle",
      modifiers: """
        photosPicker photosPickerAccessoryVisibility photosPickerDisabledCapabilities photosPickerStyle
        """),
    AppleFramework(
      "QuickLook",
      prefixes: "QL",
      modifiers: "quickLookPreview"),
    AppleFramework(
      "SafariServices",
      names: "SFSafariViewController SFSafariViewControllerDelegate"),
    AppleFramework(
      "SceneKit",
      prefixes: "SCN",
      names: "SceneView"),
    AppleFramework(
      "Speech",
      prefixes: "SF"),
    AppleFramework(
      "SpriteKit",
      prefixes: "SK",
      names: "SpriteView"),
    AppleFramework(
      "StoreKit",
      prefixes: "SK",
      names: """
        AppStore AppTransaction AutomaticProductPlaceholderIcon AutomaticProductViewStyle
        AutomaticSubscriptionStoreControlStyle AutomaticSubscriptionStoreMarketingContent
        ButtonsSubscriptionStoreControlStyle CompactProductViewStyle DisplayMessageAction EntitlementTaskState
        ExternalLinkAccount ExternalPurchase ExternalPurchaseLink LargeProductViewStyle Message PaymentMethodBinding
        PickerSubscriptionStoreControlStyle Product ProductIconPhase ProductView ProductViewStyle
        ProductViewStyleConfiguration ProminentPickerSubscriptionStoreControlStyle PurchaseAction PurchaseIntent
        RegularProductViewStyle RequestReviewAction StoreButtonKind StoreKitError StoreView Storefront
        SubscriptionStoreButtonLabel SubscriptionStoreControlBackground SubscriptionStoreControlStyle
        SubscriptionStoreControlStyleConfiguration SubscriptionStorePolicyKind SubscriptionStoreView Transaction
        VerificationResult
        """,
      modifiers: """
        appStoreOverlay currentEntitlementTask inAppPurchaseOptions manageSubscriptionsSheet offerCodeRedemption
        onInAppPurchaseCompletion onInAppPurchaseStart productDescription productIconBorder productViewStyle
        refundRequestSheet storeButton storeProductTask storeProductsTask subscriptionPromotionalOffer
        subscriptionStatusTask subscriptionStoreButtonLabel subscriptionStoreControlBackground
        subscriptionStoreControlIcon subscriptionStoreControlStyle subscriptionStorePickerItemBackground
        subscriptionStorePolicyDestination subscriptionStorePolicyForegroundStyle subscriptionStoreSignInAction
        """,
      environmentValues: "displayStoreKitMessage purchase requestReview"),
    AppleFramework(
      "SwiftData",
      names: """
        Attribute BackingData DefaultSerialModelExecutor FetchDescriptor FetchResultsCollection MigrationStage Model
        ModelActor ModelConfiguration ModelContainer ModelContext ModelDocument ModelExecutor PersistentIdentifier
        PersistentModel Query Relationship RelationshipCollection Schema SchemaMigrationPlan SchemaProperty
        SerialModelExecutor SwiftDataError Transient Unique VersionedSchema
        """,
      modifiers: "modelContainer modelContext",
      environmentValues: "modelContext"),
    AppleFramework(
      "TipKit",
      names: """
        AnyTip EventPredicateExpression MiniTipViewStyle Parameter Rule Tip TipKitError TipOption
        TipUICollectionReusableView TipUICollectionViewCell TipUIPopoverViewController TipUIView TipView TipViewStyle
        TipViewStyleConfiguration Tips
        """,
      modifiers: "popoverTip tipBackground tipCornerRadius tipImageSize tipViewStyle"),
    AppleFramework(
      "WeatherKit",
      names: """
        CurrentWeather DayWeather Forecast HourWeather MinuteWeather MoonEvents MoonPhase Precipitation PressureTrend
        SunEvents UVIndex Weather WeatherAlert WeatherAttribution WeatherAvailability WeatherCondition WeatherError
        WeatherMetadata WeatherQuery WeatherService WeatherSeverity Wind
        """),
    AppleFramework(
      "UniformTypeIdentifiers",
      names: "UTTagClass UTType"),
    AppleFramework(
      "Vision",
      prefixes: "VN"),
    AppleFramework(
      "WebKit",
      prefixes: "WK",
      names: "WebPage WebView"),
    AppleFramework(
      "WidgetKit",
      names: """
        AccessoryWidgetBackground ActivityConfiguration ActivityPreviewViewKind ActivityViewContext
        AppIntentConfiguration AppIntentRecommendation AppIntentTimelineProvider DynamicIsland
        DynamicIslandExpandedContent DynamicIslandExpandedContentBuilder DynamicIslandExpandedRegion
        DynamicIslandExpandedRegionPosition DynamicIslandExpandedRegionVerticalPlacement DynamicIslandMode
        IntentConfiguration IntentRecommendation IntentTimelineProvider PreviewActivityBuilder PreviewTimelineBuilder
        StaticConfiguration TimelineEntry TimelineEntryRelevance TimelineProvider TimelineProviderContext
        TimelineReloadPolicy Widget WidgetBundle WidgetCenter WidgetConfiguration WidgetFamily WidgetInfo WidgetLocation
        WidgetPreviewContext WidgetRenderingMode
        """,
      modifiers: """
        activityBackgroundTint activitySystemActionForegroundColor dynamicIsland widgetAccentable widgetCurvesContent
        widgetLabel widgetURL
        """,
      environmentValues: """
        isActivityFullscreen showsWidgetContainerBackground showsWidgetLabel widgetContentMargins widgetFamily
        widgetRenderingMode
        """),
  ]
}
