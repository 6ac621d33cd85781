import SwiftUI
import Testing

/// The renderer has types of all these names, so this file compiles only if no module of Apple's shows those.
struct RendererNameTests {
  @Test func swiftUIShowsNoNameOfTheRenderer() {
    let types: [Any.Type] = [Color.self, Path.self, Font.self, Image.self, Angle.self, StrokeStyle.self]
    for type in types { #expect(String(reflecting: type).hasPrefix("SwiftUI.")) }
  }

  @Test func typesThatAreDistinctAtAppleAreDistinct() {
    let types: [Any.Type] = [
      BlendMode.self, GraphicsContext.BlendMode.self, CGBlendMode.self,
      CGLineCap.self, CAShapeLayerLineCap.self, CGLineJoin.self, CAShapeLayerLineJoin.self,
      Font.Weight.self, UIFont.Weight.self,
      UIView.AnimationOptions.self, UIView.KeyframeAnimationOptions.self,
      UINavigationBarAppearance.self, UITabBarAppearance.self,
    ]
    #expect(Set(types.map(ObjectIdentifier.init)).count == types.count)
  }
}
