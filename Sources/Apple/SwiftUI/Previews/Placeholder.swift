import LaminaRuntime

// What `lamina preview` compiles in the place of a view or a modifier that needs something that is not there. Each is
// given a label, and a description of what is lacking. `keeping` lets a closure go on using its argument.

nonisolated public struct _Placeholder: View {
  fileprivate let label: String
  fileprivate let warning: String
  /// Whether it is as small as its label. Otherwise it takes the room that it is offered.
  fileprivate let isCompact: Bool

  private static let color = Color(red: 0.69, green: 0.32, blue: 0.87)

  public var body: some View {
    Text(verbatim: label)
      .font(.caption)
      .foregroundStyle(Self.color)
      .multilineTextAlignment(.center)
      .minimumScaleFactor(0.5)
      .padding(.horizontal, 2)
      .background(.white.opacity(0.85))
      .padding(2)
      .frame(minWidth: isCompact ? nil : 0, maxWidth: isCompact ? nil : .infinity)
      .frame(minHeight: isCompact ? nil : 0, maxHeight: isCompact ? nil : .infinity)
      .background(Self.color.opacity(0.12))
      .overlay(Rectangle().strokeBorder(Self.color, style: StrokeStyle(lineWidth: 1, dash: [4, 3])))
      .clipped()
      // A picker, for one, takes what it needs of a view and never shows it.
      .inContext { if !$0.inputs.isDormant { $0.device.noteGap(warning) } }
  }
}

nonisolated extension _Placeholder {
  /// For what other programs or a network would draw on a phone, such as a map.
  public init(of subject: String) {
    self.init(label: subject, warning: "a \(subject) is a placeholder: Lamina does not draw one", isCompact: false)
  }
}

public func _placeholder(
  _ label: String, _ lack: String, isCompact: Bool = false, keeping: Any? = nil, file: String = #filePath,
  line: Int = #line
) -> _Placeholder {
  _Placeholder(label: label, warning: "\(file):\(line) is a placeholder: it needs \(lack)", isCompact: isCompact)
}

@_disfavoredOverload public func _placeholder(
  _ label: String, _ lack: String, isCompact: Bool = false, keeping: Any? = nil, file: String = #filePath,
  line: Int = #line
) -> AnyView {
  AnyView(_placeholder(label, lack, isCompact: isCompact, file: file, line: line) as _Placeholder)
}

/// It is chosen only where a view is needed. Elsewhere the prelude's ends the preview.
@_disfavoredOverload public func _cut(
  _ label: String, _ lack: String, isCompact: Bool = false, keeping: Any? = nil, file: String = #filePath,
  line: Int = #line
) -> _Placeholder {
  _placeholder(label, lack, isCompact: isCompact, file: file, line: line)
}

nonisolated extension _Placeholder: ToolbarContent {
  public typealias ToolbarBody = _ToolbarItems

  @_implements(ToolbarContent,body) public var _toolbarBody: _ToolbarItems { ToolbarItem { self }.asItems }
}

nonisolated extension View {
  public func _without(
    _ modifier: String, _ lack: String, keeping: Any? = nil, file: String = #filePath, line: Int = #line
  ) -> Self {
    Device.current.noteGap("\(file):\(line) is drawn without its \(modifier): it needs \(lack)")
    return self
  }

  /// For a modifier that cannot change the picture. It makes sure that what it follows is a view.
  public func _same(keeping: Any? = nil) -> Self { self }
}

nonisolated extension Scene {
  public func _without(
    _ modifier: String, _ lack: String, keeping: Any? = nil, file: String = #filePath, line: Int = #line
  ) -> Self {
    _ = EmptyView()._without(modifier, lack, file: file, line: line)
    return self
  }

  public func _same(keeping: Any? = nil) -> Self { self }
}
