import LaminaRuntime

public enum UIUserInterfaceIdiom: Int, Sendable { case unspecified, phone, pad, tv, carPlay, mac, vision }
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }

public struct UIContentSizeCategory: Hashable, Sendable {
  package let size: TextSize?

  package init(_ size: TextSize?) { self.size = size }

  public static let unspecified = Self(nil)
  public static let extraSmall = Self(.xSmall)
  public static let small = Self(.small)
  public static let medium = Self(.medium)
  public static let large = Self(.large)
  public static let extraLarge = Self(.xLarge)
  public static let extraExtraLarge = Self(.xxLarge)
  public static let extraExtraExtraLarge = Self(.xxxLarge)
  public static let accessibilityMedium = Self(.accessibility1)
  public static let accessibilityLarge = Self(.accessibility2)
  public static let accessibilityExtraLarge = Self(.accessibility3)
  public static let accessibilityExtraExtraLarge = Self(.accessibility4)
  public static let accessibilityExtraExtraExtraLarge = Self(.accessibility5)
}

/// What a trait collection holds.
package struct TraitValues: Hashable, Sendable {
  package var style = UIUserInterfaceStyle.unspecified
  package var horizontalSizeClass = UIUserInterfaceSizeClass.unspecified
  package var verticalSizeClass = UIUserInterfaceSizeClass.unspecified
  package var contentSize = UIContentSizeCategory.unspecified
  package var displayScale = 0.0

  package init() {}
}

private final class CurrentTraits: DeviceService {
  /// Nil for the screen's.
  var collection: UITraitCollection?
}

public final class UITraitCollection: Hashable, Sendable {
  package let values: TraitValues

  package init(values: TraitValues) { self.values = values }

  private convenience init(_ configure: (inout TraitValues) -> Void) {
    var values = TraitValues()
    configure(&values)
    self.init(values: values)
  }

  public convenience init() { self.init(values: TraitValues()) }
  public convenience init(userInterfaceStyle: UIUserInterfaceStyle) { self.init { $0.style = userInterfaceStyle } }

  public convenience init(preferredContentSizeCategory category: UIContentSizeCategory) {
    self.init { $0.contentSize = category }
  }

  /// Those by which dynamic colours resolve. While a view lays out or draws, they are that view's.
  public static var current: UITraitCollection {
    get { Device.current[CurrentTraits.self].collection ?? UIScreen.main.traitCollection }
    set { Device.current[CurrentTraits.self].collection = newValue }
  }

  public var userInterfaceStyle: UIUserInterfaceStyle { values.style }
  public var userInterfaceIdiom: UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }
  public var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontalSizeClass }
  public var verticalSizeClass: UIUserInterfaceSizeClass { values.verticalSizeClass }
  public var preferredContentSizeCategory: UIContentSizeCategory { values.contentSize }
  public var displayScale: CGFloat { values.displayScale }

  public static func == (a: UITraitCollection, b: UITraitCollection) -> Bool { a.values == b.values }
  public func hash(into hasher: inout Hasher) { hasher.combine(values) }

  public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
    userInterfaceStyle != other?.userInterfaceStyle
  }

  public func performAsCurrent(_ actions: () -> Void) { whileCurrent(actions) }

  package func whileCurrent<Value>(_ body: () -> Value) -> Value {
    let current = Device.current[CurrentTraits.self]
    let outer = current.collection
    current.collection = self
    defer { current.collection = outer }
    return body()
  }

  var isDark: Bool { userInterfaceStyle == .dark }

  func overriding(_ style: UIUserInterfaceStyle?) -> UITraitCollection {
    guard let style, style != .unspecified else { return self }
    var changed = values
    changed.style = style
    return UITraitCollection(values: changed)
  }
}

public protocol UITraitDefinition {}
public enum UITraitUserInterfaceStyle: UITraitDefinition {}
public enum UITraitHorizontalSizeClass: UITraitDefinition {}
public enum UITraitVerticalSizeClass: UITraitDefinition {}
public enum UITraitPreferredContentSizeCategory: UITraitDefinition {}

@MainActor @preconcurrency public protocol UITraitEnvironment: AnyObject {
  var traitCollection: UITraitCollection { get }
}

extension UIView: UITraitEnvironment {}
extension UIViewController: UITraitEnvironment {}

extension UITraitEnvironment {
  /// The handler hears of a change to any trait.
  public func registerForTraitChanges(
    _ traits: [any UITraitDefinition.Type], handler: @escaping (Self, UITraitCollection) -> Void
  ) {
    let view = self as? UIView ?? (self as? UIViewController)?.view
    view?.traitObservers.append { [weak self] previous in
      if let self { handler(self, previous) }
    }
  }
}
