import LaminaRuntime
import SwiftUI
import Testing

@MainActor struct TraitTests {
  private let blue = [0, 0, 255, 255]
  private let redOrBlue = UIColor { $0.userInterfaceStyle == .dark ? .blue : .red }

  private struct Scheme: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { scheme == .dark ? pureBlue : pureRed }
  }

  private final class Swatch: UIView {
    override func draw(_ rect: CGRect) {
      UIColor.label.setFill()
      UIRectFill(rect)
    }
  }

  @Test func aBackgroundFollowsTheEnvironmentWhenThatChanges() throws {
    let views = Switching { isOn in
      Layers { $0.backgroundColor = redOrBlue }.environment(\.colorScheme, isOn ? .dark : .light)
    }
    #expect(try Shot(views)[5, 5] == blue)
    #expect(isRed(try Shot(Layers { $0.backgroundColor = redOrBlue })[5, 5]))
  }

  @Test func aViewIsMadeWithTheTraitsOfItsPlace() throws {
    let views = Layers { $0.layer.backgroundColor = redOrBlue.cgColor }
    #expect(try Shot(views.preferredColorScheme(.dark))[5, 5] == blue)
  }

  @Test func anOverrideReachesWhatSubviewsDraw() throws {
    let views = Layers { view in
      view.addSubview(Swatch(frame: view.bounds))
      view.overrideUserInterfaceStyle = .dark
    }
    #expect(try Shot(views)[5, 5] == [255, 255, 255, 255])
  }

  @Test func aControllersOverrideReachesTheViewThatItHosts() throws {
    let controller = UIHostingController(rootView: Scheme())
    controller.overrideUserInterfaceStyle = .dark
    #expect(try Shot(Layers { $0.addSubview(controller.view) })[5, 5] == blue)
  }

  @Test func aViewTakesSwiftUIsTint() throws {
    let views = Layers { $0.backgroundColor = .tintColor }
    #expect(try Shot(views.tint(pureBlue))[5, 5] == blue)
  }

  @Test func aColourStaysDynamicOnItsWayThroughBothFrameworks() throws {
    let color = Color(uiColor: UIColor(Color(uiColor: redOrBlue)).withAlphaComponent(0.4))
    expectNear(try Shot(color.boxed.colorScheme(.dark))[5, 5], [0, 0, 255, 102])
  }

  @Test func systemColoursFollowTheThemeOfTheDevice() {
    let device = Device()
    device.theme.colors.red = Shade(light: 0x00FF00, dark: 0x00FF00)
    device.whileCurrent {
      #expect(UIColor.systemRed.cgColor == UIColor.green.cgColor)
      #expect(Color.red.resolve(in: EnvironmentValues()).cgColor == UIColor.green.cgColor)
    }
  }

  @Test func aHueSurvivesItsRoundTrip() {
    for hue in stride(from: CGFloat(0.05), to: 1, by: 0.1) {
      var found: CGFloat = 0
      UIColor(hue: hue, saturation: 0.7, brightness: 0.6, alpha: 1)
        .getHue(&found, saturation: nil, brightness: nil, alpha: nil)
      #expect(abs(found - hue) < 1e-9)
    }
  }

  @Test func theWindowAndItsViewsFollowTheDevice() {
    let device = Device()
    device.screen.size.height = 600
    device.screen.safeArea.top = 50
    device.screen.safeArea.bottom = 30
    device.whileCurrent {
      let window = UIApplication.shared.keyWindow
      #expect(window?.bounds.height == 600)
      #expect(window?.safeAreaInsets == UIEdgeInsets(top: 50, bottom: 30))

      let stage = ViewStage(UIView())
      let inner = UIView(frame: CGRect(x: 0, y: 20, width: 10, height: 570))
      stage.view.addSubview(inner)
      _ = stage.layer(in: .init(UIScreen.main.bounds))
      #expect(inner.safeAreaInsets == UIEdgeInsets(top: 30, bottom: 20))
    }
  }

  /// The sizes are those that a phone gives.
  @Test func aTitleGrowsWithDynamicType() {
    let categories: [UIContentSizeCategory] = [.large, .accessibilityMedium, .accessibilityExtraExtraExtraLarge]
    let sizes = categories.map {
      UIFont.preferredFont(forTextStyle: .title1, compatibleWith: .init(preferredContentSizeCategory: $0)).pointSize
    }
    #expect(sizes == [28, 38, 58])
  }

  @Test(.needsIcons) func aTintedSymbolStillFollowsItsConfigurationAndTheTraits() throws {
    let plain = try #require(UIImage(systemName: "circle.fill"))
    let large = UIImage.SymbolConfiguration(pointSize: 60)
    let tinted = plain.withTintColor(redOrBlue, renderingMode: .alwaysOriginal).withConfiguration(large)
    #expect(tinted.isSymbolImage && tinted.size == plain.withConfiguration(large).size)
    let views = Layers { view in
      view.add(UIImageView(image: tinted), named: "symbol", at: view.bounds)
      view.overrideUserInterfaceStyle = .dark
    }
    expectNear(try Shot(views)[50, 50], blue)
    expectNear(try Shot(Image(uiImage: tinted).frame(width: 100, height: 100).colorScheme(.dark))[50, 50], blue)
  }
}
