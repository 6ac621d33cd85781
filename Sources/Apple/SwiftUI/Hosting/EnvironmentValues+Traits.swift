import LaminaRuntime

/// What UIKit calls traits.
extension EnvironmentValues {
  var traitCollection: UITraitCollection {
    get {
      var values = TraitValues()
      values.style = UIUserInterfaceStyle(colorScheme)
      values.horizontalSizeClass = UIUserInterfaceSizeClass(horizontalSizeClass)
      values.verticalSizeClass = UIUserInterfaceSizeClass(verticalSizeClass)
      values.contentSize = UIContentSizeCategory(dynamicTypeSize.core)
      values.displayScale = displayScale
      return UITraitCollection(values: values)
    }
    set {
      colorScheme = ColorScheme(newValue.userInterfaceStyle) ?? colorScheme
      horizontalSizeClass = UserInterfaceSizeClass(newValue.horizontalSizeClass) ?? horizontalSizeClass
      verticalSizeClass = UserInterfaceSizeClass(newValue.verticalSizeClass) ?? verticalSizeClass
      dynamicTypeSize = DynamicTypeSize(newValue.preferredContentSizeCategory) ?? dynamicTypeSize
    }
  }

  /// Nil for the app's accent. UIKit has no tint of several colours.
  var uiTint: UIColor? {
    guard let tint else { return accent.map { UIColor($0) } }
    return tint.ink(in: self).colors.first.map { UIColor(dynamic: DynamicColor($0)) }
  }
}

extension UIUserInterfaceStyle {
  public init(_ scheme: ColorScheme?) {
    switch scheme {
    case .light: self = .light
    case .dark: self = .dark
    case nil: self = .unspecified
    }
  }
}

extension ColorScheme {
  public init?(_ style: UIUserInterfaceStyle) {
    guard style != .unspecified else { return nil }
    self = style == .dark ? .dark : .light
  }
}

extension UIUserInterfaceSizeClass {
  public init(_ sizeClass: UserInterfaceSizeClass?) {
    switch sizeClass {
    case .compact: self = .compact
    case .regular: self = .regular
    case nil: self = .unspecified
    }
  }
}

extension UserInterfaceSizeClass {
  public init?(_ sizeClass: UIUserInterfaceSizeClass) {
    guard sizeClass != .unspecified else { return nil }
    self = sizeClass == .compact ? .compact : .regular
  }
}

extension DynamicTypeSize {
  public init?(_ category: UIContentSizeCategory) {
    guard let size = category.size else { return nil }
    self = Self.allCases[size.rawValue]
  }
}
