// swift-format-ignore-file: AlwaysUseLowerCamelCase
// As much of Core Text as apps and packages use to add the fonts of their bundles.

internal import Lamina
import LaminaRuntime

public typealias CFURL = URL
public typealias CFData = Data
public typealias CFError = NSError

public enum CTFontManagerScope: Sendable { case none, process, persistent, user }

public final class CGDataProvider: Sendable {
  fileprivate let data: Data

  public init?(data: CFData) { self.data = data }

  public convenience init?(url: CFURL) {
    guard let data = try? Data(contentsOf: url) else { return nil }
    self.init(data: data)
  }
}

public final class CGFont: Sendable {
  fileprivate let data: Data

  public init?(_ provider: CGDataProvider) { data = provider.data }
}

@discardableResult public func CTFontManagerRegisterFontsForURL(
  _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  Device.current.register { try CoreFont.register(contentsOf: url.path) }
}

@discardableResult public func CTFontManagerRegisterGraphicsFont(
  _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  Device.current.register { try CoreFont.register(data: font.data) }
}
