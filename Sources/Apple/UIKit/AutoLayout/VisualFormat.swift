import LaminaRuntime

extension NSLayoutConstraint {
  public struct FormatOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    fileprivate init(aligning attribute: Attribute) { rawValue = 1 << attribute.rawValue }

    public static let alignAllLeft = Self(aligning: .left)
    public static let alignAllRight = Self(aligning: .right)
    public static let alignAllTop = Self(aligning: .top)
    public static let alignAllBottom = Self(aligning: .bottom)
    public static let alignAllLeading = Self(aligning: .leading)
    public static let alignAllTrailing = Self(aligning: .trailing)
    public static let alignAllCenterX = Self(aligning: .centerX)
    public static let alignAllCenterY = Self(aligning: .centerY)
    public static let alignAllLastBaseline = Self(aligning: .lastBaseline)
    public static let alignAllFirstBaseline = Self(aligning: .firstBaseline)
    public static let directionLeadingToTrailing: Self = []
    public static let directionLeftToRight = Self(rawValue: 1 << 16)
  }

  public class func constraints(
    withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
  ) -> [NSLayoutConstraint] {
    VisualFormat(format: format, options: options, metrics: metrics ?? [:], views: views).constraints()
  }
}

/// A row such as `H:|-[title(>=80@750)]-12-[badge]|`. As on a phone, a mistake in it is fatal.
@MainActor private struct VisualFormat {
  let format: String
  let options: NSLayoutConstraint.FormatOptions
  let metrics, views: [String: Any]

  private var isVertical: Bool { format.hasPrefix("V:") }

  private var edges: (start: NSLayoutConstraint.Attribute, end: NSLayoutConstraint.Attribute) {
    isVertical ? (.top, .bottom) : options.contains(.directionLeftToRight) ? (.left, .right) : (.leading, .trailing)
  }

  func constraints() -> [NSLayoutConstraint] {
    let row = format.filter { !$0.isWhitespace }.trimmingPrefix(/[HV]:/)
    let parts = row.matches(of: /([^\[]*)\[(\w+)(?:\(([^\]]*)\))?\]/)
    guard let last = parts.last else { fail("names no view") }
    let items = parts.map { item(named: $0.2) }
    let length: NSLayoutConstraint.Attribute = isVertical ? .height : .width
    var made: [NSLayoutConstraint] = []
    for (index, part) in parts.enumerated() {
      if index > 0 {
        made += link((items[index], edges.start), (items[index - 1], edges.end), by: part.1)
        made += alignments(of: items[index - 1], with: items[index])
      } else if part.1.hasPrefix("|") {
        made += link((items[0], edges.start), outer(edges.start, of: items[0], part.1), by: part.1.dropFirst())
      }
      if let wishes = part.3 { made += constraints(for: wishes, (items[index], length), nil) }
    }
    let rest = row[last.range.upperBound...]
    guard rest.hasSuffix("|"), let item = items.last else { return made }
    return made + link(outer(edges.end, of: item, rest), (item, edges.end), by: rest.dropLast())
  }

  private typealias Side = (item: AnyObject, attribute: NSLayoutConstraint.Attribute)

  /// A bare dash leads to the superview's margin.
  private func outer(_ edge: NSLayoutConstraint.Attribute, of item: AnyObject, _ connection: Substring) -> Side {
    guard let view = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView else {
      fail("has no superview")
    }
    return (connection.count == 2 ? view.layoutMarginsGuide : view, edge)
  }

  private func link(_ later: Side, _ earlier: Side, by connection: Substring) -> [NSLayoutConstraint] {
    let isToMargin = [later, earlier].contains { ($0.item as? UILayoutGuide)?.role == .margins }
    let usual = connection == "-" && !isToMargin ? NSLayoutConstraint.systemSpacing : 0
    let wishes = connection.wholeMatch(of: /-\(?(.+?)\)?-/)?.1
    return constraints(for: wishes ?? "\(usual)", later, earlier)
  }

  private func constraints(for wishes: Substring, _ first: Side, _ second: Side?) -> [NSLayoutConstraint] {
    wishes.split(separator: ",").map { wish in
      guard let parts = wish.wholeMatch(of: /(==|<=|>=)?([^@]+)(?:@(.+))?/) else { fail("has a size that is no size") }
      let other = second == nil && views[String(parts.2)] != nil ? item(named: parts.2) : nil
      let constraint = NSLayoutConstraint(
        item: first.item, attribute: first.attribute,
        relatedBy: parts.1 == "<=" ? .lessThanOrEqual : parts.1 == ">=" ? .greaterThanOrEqual : .equal,
        toItem: second?.item ?? other,
        attribute: second?.attribute ?? (other == nil ? .notAnAttribute : first.attribute),
        multiplier: 1, constant: other == nil ? number(parts.2) : 0)
      if let priority = parts.3 { constraint.priority = UILayoutPriority(Float(number(priority))) }
      return constraint
    }
  }

  private func alignments(of first: AnyObject, with second: AnyObject) -> [NSLayoutConstraint] {
    (0...NSLayoutConstraint.Attribute.firstBaseline.rawValue).compactMap(NSLayoutConstraint.Attribute.init)
      .filter { options.contains(NSLayoutConstraint.FormatOptions(aligning: $0)) }
      .flatMap { constraints(for: "0", (first, $0), (second, $0)) }
  }

  private func item(named name: Substring) -> AnyObject {
    guard let item = views[String(name)] as? any ConstraintItem else {
      fail("names \(name), which is not among its views")
    }
    return item
  }

  private func number(_ text: Substring) -> Double {
    guard let number = Double(metrics[String(text)].map { "\($0)" } ?? String(text)) else {
      fail("names \(text), which is not among its metrics")
    }
    return number
  }

  private func fail(_ problem: String) -> Never { Device.current.fail("the visual format \(format) \(problem)") }
}
