// What an app hands to other apps. There are none, so nothing reads these.

// swift-format-ignore: AlwaysUseLowerCamelCase
public let NSUserActivityTypeBrowsingWeb = "NSUserActivityTypeBrowsingWeb"

open class NSUserActivity: NSObject {
  public let activityType: String
  open var title: String?
  open var userInfo: [AnyHashable: Any]?
  open var webpageURL: URL?
  open var isEligibleForHandoff = true
  open var isEligibleForSearch = false
  open var isEligibleForPrediction = false

  public init(activityType: String) { self.activityType = activityType }

  open func becomeCurrent() {}
  open func invalidate() {}
}

open class NSItemProvider: NSObject {
  open var suggestedName: String?

  public override init() {}
  public init(object: Any) {}
  public init(item: Any?, typeIdentifier: String?) {}
}
