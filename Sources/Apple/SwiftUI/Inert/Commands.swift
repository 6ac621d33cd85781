// These need a hardware keyboard, a menu bar or a second window, and a phone has none.

public struct KeyEquivalent: Hashable, ExpressibleByExtendedGraphemeClusterLiteral, Sendable {
  public var character: Character

  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral character: Character) { self.character = character }

  public static let `return` = Self("\r")
  public static let tab = Self("\t")
  public static let space = Self(" ")
  public static let escape = Self("\u{1B}")
  public static let delete = Self("\u{8}")
  public static let upArrow = Self("\u{F700}")
  public static let downArrow = Self("\u{F701}")
  public static let leftArrow = Self("\u{F702}")
  public static let rightArrow = Self("\u{F703}")
}

public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let capsLock = Self(rawValue: 1 << 0)
  public static let shift = Self(rawValue: 1 << 1)
  public static let control = Self(rawValue: 1 << 2)
  public static let option = Self(rawValue: 1 << 3)
  public static let command = Self(rawValue: 1 << 4)
  public static let numericPad = Self(rawValue: 1 << 5)
}

public struct KeyboardShortcut: Hashable, Sendable {
  public var key: KeyEquivalent
  public var modifiers: EventModifiers

  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    self.key = key
    self.modifiers = modifiers
  }

  public static let defaultAction = Self(.return, modifiers: [])
  public static let cancelAction = Self(.escape, modifiers: [])
}

public enum KeyPress {
  public enum Result: Sendable { case handled, ignored }
}

@MainActor @preconcurrency public protocol Commands {
  associatedtype Body: Commands
  @CommandsBuilder @MainActor @preconcurrency var body: Body { get }
}

@resultBuilder public struct CommandsBuilder {
  public static func buildBlock(_ parts: any Commands...) -> EmptyCommands { EmptyCommands() }
  public static func buildIf(_ part: EmptyCommands?) -> EmptyCommands { EmptyCommands() }
  public static func buildEither(first: EmptyCommands) -> EmptyCommands { first }
  public static func buildEither(second: EmptyCommands) -> EmptyCommands { second }
}

nonisolated public struct EmptyCommands: Commands {
  public init() {}

  public var body: EmptyCommands { return self }
}

public typealias SidebarCommands = EmptyCommands
public typealias ToolbarCommands = EmptyCommands
public typealias TextEditingCommands = EmptyCommands
public typealias TextFormattingCommands = EmptyCommands
public typealias InspectorCommands = EmptyCommands

public enum CommandGroupPlacement: Sendable {
  case appInfo, appSettings, appTermination, appVisibility, systemServices, newItem, saveItem, importExport, printItem
  case undoRedo, pasteboard, textEditing, textFormatting, toolbar, sidebar, windowSize, windowList, windowArrangement,
    help
}

nonisolated public struct CommandGroup<Content: View>: Commands {
  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}
  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {}

  public var body: EmptyCommands {}
}

nonisolated public struct CommandMenu<Content: View>: Commands {
  public init(_ name: some _Words, @ViewBuilder content: () -> Content) {}

  public var body: EmptyCommands {}
}

public struct OpenWindowAction: Sendable {
  public func callAsFunction(id: String) {}
  public func callAsFunction(id: String = "", value: some Codable & Hashable) {}
}

public struct DismissWindowAction: Sendable {
  public func callAsFunction(id: String = "") {}
}

extension EnvironmentValues {
  public var openWindow: OpenWindowAction { OpenWindowAction() }
  public var dismissWindow: DismissWindowAction { DismissWindowAction() }
  public var supportsMultipleWindows: Bool { false }
}

nonisolated extension Scene {
  public func commands(@CommandsBuilder content: () -> some Commands) -> some Scene { self }
  public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }
}

nonisolated extension View {
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View { self }
  public func onKeyPress(_ key: KeyEquivalent, action: () -> KeyPress.Result) -> some View { self }
  public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View { self }
}
