import Lamina
import LaminaDevices

/// Every combination of the devices, appearances, text sizes and locales that the options list.
package struct Variants {
  /// An option that takes a list.
  package enum Axis: String, CaseIterable, Sendable {
    case device, appearance
    case textSize = "text-size"
    case locale

    var option: String { "--" + rawValue }
    /// In an output's name, it stands for each picture's value.
    package var placeholder: String { "{{\(rawValue)}}" }
  }

  private enum Appearance: String, CaseIterable { case light, dark }

  package private(set) var all: [Variant]
  /// Those with more than one value.
  package private(set) var varying: [Axis] = []

  static let options = [
    Option("--device", "NAME,…", "An iPhone or an iPad (\(DeviceModel.usual.name)); `list` names them."),
    Option("--size", "WxH", "A screen of your own, in points."),
    Option("--safe-area", "T,L,B,R", "What the system keeps of each side of the screen (the device's, or none)."),
    Option("--landscape", nil, "Turns the device."),
    Option("--status-bar", nil, "Draws the status bar and the home indicator."),
    Option("--ios", "26|18", "Which system's look (26)."),
    Option("--appearance", "light|dark", "The colour scheme (light); may be a list."),
    Option("--dark", nil, "Is short for --appearance dark."),
    Option("--text-size", "NAME,…", "A size of Dynamic Type, from xSmall to accessibility5 (large)."),
    Option("--locale", "TAG,…", "The strings, formats and direction of layout (en-US)."),
    Option("--time-zone", "NAME", "Such as Asia/Tokyo (UTC)."),
  ]

  init(_ arguments: Arguments) throws {
    for (first, second) in [("--device", "--size"), ("--appearance", "--dark")]
    where arguments.has(first) && arguments.has(second) {
      throw LaminaError("\(first) and \(second) cannot go together")
    }
    all = [try Self.common(in: arguments)]
    for axis in Axis.allCases where arguments.has(axis.option) {
      let items = arguments.items(of: axis.option)
      let combined = try all.flatMap { variant in try items.map { try Self.setting(axis, of: variant, by: $0) } }
      var seen: Set<Variant> = []
      let distinct = combined.filter { seen.insert($0).inserted }
      if distinct.count > all.count { varying.append(axis) }
      all = distinct
    }
  }

  /// What tells it from the others.
  package func label(of variant: Variant) -> String { varying.map(variant.value).joined(separator: ", ") }

  func check(output: String, as name: String) throws {
    for axis in varying where !output.contains(axis.placeholder) {
      throw LaminaError("\(axis.option) has several values, so \(name) needs \(axis.placeholder)")
    }
  }

  private static func common(in arguments: Arguments) throws -> Variant {
    var variant = Variant()
    variant.display = try arguments.parsed("--size", size).map { .size($0) }
    variant.safeArea = try arguments.parsed("--safe-area", insets) ?? (arguments.has("--fit") ? Insets() : nil)
    variant.isTurned = arguments.has("--landscape")
    variant.showsStatusBar = arguments.has("--status-bar")
    variant.system = try arguments.choice("--ios") ?? variant.system
    variant.isDark = arguments.has("--dark")
    variant.timeZone = arguments.text("--time-zone") ?? variant.timeZone
    return variant
  }

  private static func setting(_ axis: Axis, of base: Variant, by item: Arguments) throws -> Variant {
    var variant = base
    let option = axis.option
    switch axis {
    case .device: variant.display = try item.parsed(option, DeviceModel.init(named:)).map { .model($0) }
    case .appearance: variant.isDark = try item.choice(option) == Appearance.dark
    case .textSize: variant.textSize = try item.parsed(option, textSize) ?? base.textSize
    case .locale: variant.locale = try item.parsed(option, Variant.checked(locale:)) ?? base.locale
    }
    return variant
  }

  private static func textSize(_ name: String) throws -> TextSize {
    if let size = TextSize.allCases.first(where: { "\($0)" == name }) { return size }
    let names = TextSize.allCases.map { "\($0)" }
    throw LaminaError("expected one of \(names.joined(separator: ", ")), found \(name.quoted)")
  }

  private static func size(_ text: String) throws -> Size {
    let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map { Double($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy({ $0 > 0 && $0.isFinite }) else {
      throw LaminaError("expected a width and a height, such as 393x852, found \(text.quoted)")
    }
    return Size(width: sides[0], height: sides[1])
  }

  private static func insets(_ text: String) throws -> Insets {
    let sides = text.split(separator: ",", omittingEmptySubsequences: false).map { Double($0) ?? -1 }
    guard sides.count == 4, sides.allSatisfy({ $0 >= 0 && $0.isFinite }) else {
      throw LaminaError("expected the top, left, bottom and right, such as 59,0,34,0, found \(text.quoted)")
    }
    return Insets(top: sides[0], right: sides[3], bottom: sides[2], left: sides[1])
  }
}

extension Variant {
  /// A name with this variant's values in the place of the placeholders.
  package func filling(_ name: String) -> String {
    Variants.Axis.allCases.reduce(name) { $0.replacing($1.placeholder, with: value(on: $1)) }
  }

  fileprivate func value(on axis: Variants.Axis) -> String {
    switch (axis, display ?? .model(.usual)) {
    case (.device, .model(let model)): model.name
    case (.device, .size(let size)): "\(size.width.text)x\(size.height.text)"
    case (.appearance, _): isDark ? "dark" : "light"
    case (.textSize, _): "\(textSize)"
    case (.locale, _): locale
    }
  }
}
