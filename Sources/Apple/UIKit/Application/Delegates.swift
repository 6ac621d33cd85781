// An app starts and stays in front, so the calls about anything else never come.

@MainActor @preconcurrency public protocol UIApplicationDelegate: AnyObject {
  typealias _LaunchOptions = [UIApplication.LaunchOptionsKey: Any]

  var window: UIWindow? { get set }

  func application(_ application: UIApplication, willFinishLaunchingWithOptions launchOptions: _LaunchOptions?) -> Bool
  func application(_ application: UIApplication, didFinishLaunchingWithOptions launchOptions: _LaunchOptions?) -> Bool
  func applicationDidFinishLaunching(_ application: UIApplication)
  func applicationDidBecomeActive(_ application: UIApplication)
}

extension UIApplicationDelegate {
  public var window: UIWindow? {
    get { nil }
    set {}
  }

  public func application(_: UIApplication, willFinishLaunchingWithOptions _: _LaunchOptions?) -> Bool { true }

  public func application(_ application: UIApplication, didFinishLaunchingWithOptions _: _LaunchOptions?) -> Bool {
    applicationDidFinishLaunching(application)
    return true
  }

  public func applicationDidFinishLaunching(_: UIApplication) {}
  public func applicationDidBecomeActive(_: UIApplication) {}
}

@MainActor @preconcurrency public protocol UISceneDelegate: AnyObject {
  func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions)
  func sceneWillEnterForeground(_ scene: UIScene)
  func sceneDidBecomeActive(_ scene: UIScene)
}

extension UISceneDelegate {
  public func scene(_: UIScene, willConnectTo _: UISceneSession, options _: UIScene.ConnectionOptions) {}
  public func sceneWillEnterForeground(_: UIScene) {}
  public func sceneDidBecomeActive(_: UIScene) {}
}

public protocol UIWindowSceneDelegate: UISceneDelegate {
  var window: UIWindow? { get set }
}

extension UIWindowSceneDelegate {
  public var window: UIWindow? {
    get { nil }
    set {}
  }
}
