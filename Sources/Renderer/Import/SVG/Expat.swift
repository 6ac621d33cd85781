import LaminaSupport

struct Expat: SystemLibrary {
  typealias Text = UnsafePointer<CChar>
  typealias OnStart = @convention(c) (Handle, Text, UnsafePointer<Text?>) -> Void
  typealias OnEnd = @convention(c) (Handle, Text) -> Void
  typealias OnText = @convention(c) (Handle, UnsafePointer<UInt8>, Int32) -> Void

  enum Code {
    static let succeeded: UInt32 = 1
  }

  let make: @convention(c) (Text?) -> Handle
  let destroy: @convention(c) (Handle) -> Void
  let setContext: @convention(c) (Handle, Handle) -> Void
  let setElementHandlers: @convention(c) (Handle, OnStart, OnEnd) -> Void
  let setTextHandler: @convention(c) (Handle, OnText) -> Void
  let parse: @convention(c) (Handle, UnsafeRawPointer, Int32, Int32) -> UInt32
  let stop: @convention(c) (Handle, UInt8) -> UInt32
  let errorCode: @convention(c) (Handle) -> UInt32
  let errorText: @convention(c) (UInt32) -> Text?
  let line, column: @convention(c) (Handle) -> UInt

  static let source = DynamicLibrary.Source("expat", version: 1, package: "libexpat1", neededFor: "SVG")
  static let shared = load()

  init(_ library: DynamicLibrary) throws {
    make = try library.function("XML_ParserCreate")
    destroy = try library.function("XML_ParserFree")
    setContext = try library.function("XML_SetUserData")
    setElementHandlers = try library.function("XML_SetElementHandler")
    setTextHandler = try library.function("XML_SetCharacterDataHandler")
    parse = try library.function("XML_Parse")
    stop = try library.function("XML_StopParser")
    errorCode = try library.function("XML_GetErrorCode")
    errorText = try library.function("XML_ErrorString")
    line = try library.function("XML_GetCurrentLineNumber")
    column = try library.function("XML_GetCurrentColumnNumber")
  }
}
