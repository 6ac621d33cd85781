import LaminaRuntime

/// An archive has the colour's light and dark values.
extension UIColor: NSSecureCoding {
  public static var supportsSecureCoding: Bool { true }

  public convenience init?(coder: NSCoder) {
    func color(_ name: String) -> UIColor {
      func part(_ key: String) -> CGFloat { coder.decodeDouble(forKey: name + key) }
      return UIColor(red: part("Red"), green: part("Green"), blue: part("Blue"), alpha: part("Alpha"))
    }
    let (light, dark) = (color("light"), color("dark"))
    self.init(dynamic: light == dark ? light.dynamic : UIColor { $0.isDark ? dark : light }.dynamic)
  }

  public func encode(with coder: NSCoder) {
    for (name, style) in [("light", UIUserInterfaceStyle.light), ("dark", .dark)] {
      let color = core(with: UITraitCollection.current.overriding(style))
      for (key, part) in [("Red", color.red), ("Green", color.green), ("Blue", color.blue), ("Alpha", color.opacity)] {
        coder.encode(part, forKey: name + key)
      }
    }
  }
}
