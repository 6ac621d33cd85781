import Lamina
import Testing
import UIKit

/// Lamina's small views have SwiftUI's names, so this file compiles only if UIKit and all beneath it show none of those.
struct ModuleNameTests {
  @Test func uiKitShowsNoNameOfSwiftUI() {
    let types: [Any.Type] = [(any View).self, Text.self, Color.self, Font.self, Image.self, Path.self, BlendMode.self]
    for type in types { #expect(String(reflecting: type).hasPrefix("Lamina")) }
  }

  @Test func eachTypeLiesInTheModuleThatApplePutsItIn() {
    let homes: [String: [Any.Type]] = [
      "CoreGraphics": [CGPath.self, CGContext.self, CGColor.self, CGImage.self, CGBlendMode.self],
      "QuartzCore": [CALayer.self, CAAnimation.self, CATransform3D.self, CAShapeLayerLineCap.self],
      "UIKit": [UIView.self, UIColor.self, UIFont.Weight.self, UIKeyboardType.self, UIFeedbackGenerator.self],
    ]
    for (module, types) in homes {
      for type in types { #expect(String(reflecting: type).hasPrefix(module + ".")) }
    }
  }
}
