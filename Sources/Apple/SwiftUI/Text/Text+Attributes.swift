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

    public let font: FontAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let baselineOffset: BaselineOffsetAttribute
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
    func line(_ style: LineStyle?) -> TextLook.Line? {
      style.map { TextLook.Line(isActive: true, pattern: $0.pattern, color: $0.color) }
    }
    let texts = string.runs.map { run in
      var look = TextLook(
        font: run.font, underline: line(run.underlineStyle), strikethrough: line(run.strikethroughStyle))
      look.baselineOffset = run.baselineOffset.map { Double($0) }
      look.fill = run.foregroundColor ?? (run.link == nil ? nil : Color.accentColor)
      return Text(content: .string(String(string.characters[run.range])), look: look)
    }
    self.init(content: .joined(texts))
  }
}
