import LaminaRuntime

extension AttributeScopes {
  public struct SwiftUIAttributes: AttributeScope {
    public enum FontAttribute: AttributedStringKey {
      public typealias Value = Font
      public static let name = "SwiftUI.Font"
    }

    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name = "SwiftUI.ForegroundColor"
    }

    public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static let name = "SwiftUI.BackgroundColor"
    }

    public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name = "SwiftUI.UnderlineStyle"
    }

    public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static let name = "SwiftUI.StrikethroughStyle"
    }

    public enum BaselineOffsetAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name = "SwiftUI.BaselineOffset"
    }

    public enum KerningAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name = "SwiftUI.Kern"
    }

    public enum TrackingAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static let name = "SwiftUI.Tracking"
    }

    public let font: FontAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let baselineOffset: BaselineOffsetAttribute
    public let kern: KerningAttribute
    public let tracking: TrackingAttribute
  }

  public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
  public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
    -> Key
  { self[Key.self] }
}

nonisolated extension Text {
  @_disfavoredOverload public init(_ string: AttributedString) {
    let texts = string.runs.map { run in
      let text = Text(String(string.characters[run.range])).with(TextLook(run))
      return Markdown.Style(rawValue: run[MarkdownStyleAttribute.self] ?? 0).applied(to: text)
    }
    self.init(joining: texts)
  }
}

extension TextLook {
  fileprivate init(_ run: AttributedString.Runs.Run) {
    self.init()
    font = run.font ?? run.uiKit.font.map(Font.init)
    link = run.link
    if link != nil { fill = .link }
    if let color = run.foregroundColor ?? run.uiKit.foregroundColor.map(Color.init(uiColor:)) { fill = Fill(color) }
    func line(_ style: Text.LineStyle?, in color: UIColor?) -> Line? {
      style.map { Line(isActive: true, pattern: $0.pattern, color: $0.color ?? color.map(Color.init(uiColor:))) }
    }
    underline = line(run.underlineStyle, in: run.uiKit.underlineColor)
    strikethrough = line(run.strikethroughStyle, in: run.uiKit.strikethroughColor)
    if run.swiftUI.backgroundColor != nil || run.uiKit.backgroundColor != nil {
      unsupported("a colour behind a run of text", instead: "it is left out")
    }
    kerning = run.kern
    tracking = run.tracking
    baselineOffset = run.baselineOffset
  }
}
