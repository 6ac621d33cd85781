#if os(Linux)
  import Lamina
  import Testing

  @Suite(.serialized) struct PreviewAppTests: PreviewSuite {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func aSwiftUIAppHasItsDelegateStateAndScenesEnvironment() throws {
      let source = """
        final class Model: ObservableObject { @Published var width = 2.0 }
        final class Delegate: NSObject, UIApplicationDelegate {
          static var height = 1.0
          func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]? = nil) -> Bool {
            Self.height += 2
            return true
          }
        }
        struct Home: View {
          @EnvironmentObject var model: Model
          var body: some View { Color.red.frame(width: model.width, height: Delegate.height).onAppear { model.width = 7 } }
        }
        struct Main: Scene { var body: some Scene { WindowGroup { Home() } } }
        @main struct Shop: App {
          @UIApplicationDelegateAdaptor(Delegate.self) var delegate
          @StateObject var model = Model()
          var body: some Scene { Main().environmentObject(model).commands { SidebarCommands() } }
        }
        """
      #expect(try outcomes(of: ". --app --fit", source: source)["Shop"]?.text == "drawn")
      #expect(try picture("out/Shop.png").size == Size(width: 7, height: 3))
    }

    @Test func aUIKitAppStartsFromItsStoryboardAndSendsSelectors() throws {
      try write([
        "Shop.xcodeproj/project.pbxproj": """
        { rootObject = P; objects = { P = { mainGroup = G; targets = (App); }; G = { children = (F); };
          F = { isa = PBXFileSystemSynchronizedRootGroup; path = Shop; };
          App = { isa = PBXNativeTarget; name = Shop; productType = com.apple.product-type.application;
            fileSystemSynchronizedGroups = (F); buildConfigurationList = L; };
          L = { buildConfigurations = (C); }; C = { buildSettings = { INFOPLIST_KEY_UIMainStoryboardFile = Main; }; }; }; }
        """,
        "Shop/Base.lproj/Main.storyboard": """
        <document initialViewController="a"><scenes><scene><objects><viewController id="a" customClass="First">
        <view><color key="backgroundColor" white="0" alpha="1"/></view></viewController></objects></scene></scenes></document>
        """,
        "Shop/App.swift": """
        import StoreKit
        import UIKit
        @UIApplicationMain class Delegate: UIResponder, UIApplicationDelegate { var window: UIWindow? }
        class First: UIViewController {
          override func viewDidAppear(_ animated: Bool) {
            NotificationCenter.default.addObserver(self, selector: #selector(show(_:)), name: .init("go"), object: nil)
            Timer.scheduledTimer(timeInterval: 0.5, target: self, selector: #selector(First.post), userInfo: nil, repeats: false)
          }
          @objc private func post() { NotificationCenter.default.post(name: .init("go"), object: nil) }
          @objc func show(_ note: Notification) {
            view.addSubview(UIView(frame: CGRect(x: 0, y: 0, width: 5, height: view.bounds.height)))
            view.subviews[0].backgroundColor = .white
          }
        }
        """,
      ])
      #expect(try outcomes(of: ". --app --size 10x20")["Delegate"]?.text == "drawn")
      let screen = try picture("out/Delegate.png")
      #expect(screen[4, 19] == white && screen[5, 19] == black)
    }

    @Test func anAppThatShowsNothingFails() throws {
      let result = try outcomes(
        of: "A.swift --app", source: "@main class Delegate: UIResponder, UIApplicationDelegate {}")
      #expect(
        result["Delegate"]?.text == "failed | the app has started, and shows no window with a root view controller")
    }
  }
#endif
