import LaminaRuntime

extension UIApplication {
  /// Tells a delegate that the app has started.
  package func launch(_ delegate: any UIApplicationDelegate) {
    self.delegate = delegate
    _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
    _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
  }

  /// Starts an app as a phone does, and returns the window that it shows.
  ///
  /// - Parameter first: Makes the first controller of its storyboard, if it has one.
  package func launch(
    _ delegate: any UIApplicationDelegate, scene sceneDelegate: (any UIWindowSceneDelegate)?,
    first: () -> UIViewController?
  ) -> UIWindow {
    func windowOfStoryboard() -> UIWindow? {
      guard let controller = first() else { return nil }
      let window = UIWindow(windowScene: scene)
      window.rootViewController = controller
      window.makeKeyAndVisible()
      return window
    }
    if sceneDelegate == nil, let window = windowOfStoryboard() { delegate.window = window }
    launch(delegate)
    if let sceneDelegate {
      scene.delegate = sceneDelegate
      if let window = windowOfStoryboard() { sceneDelegate.window = window }
      sceneDelegate.scene(scene, willConnectTo: scene.session, options: UIScene.ConnectionOptions())
      sceneDelegate.sceneWillEnterForeground(scene)
      sceneDelegate.sceneDidBecomeActive(scene)
    } else {
      delegate.applicationDidBecomeActive(self)
    }
    guard UIWindow.key.rootViewController != nil else {
      Device.current.fail("the app has started, and shows no window with a root view controller")
    }
    return UIWindow.key.shown()
  }
}
