import LaminaCommand
import LaminaSupport

/// A value in a call of a tool.
enum ToolArgument: Decodable {
  case nothing
  case flag(Bool)
  case text(String)
  case list([String])
  /// No parameter takes it.
  case other

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    let text = (try? value.decode(String.self)) ?? (try? value.decode(Double.self))?.text
    self =
      value.decodeNil()
      ? .nothing
      : text.map(Self.text) ?? (try? value.decode(Bool.self)).map(Self.flag) ?? (try? value.decode([String].self)).map(
        Self.list) ?? .other
  }
}

/// What an agent is told of a tool. Most parameters are options of `lamina preview`.
struct Tool {
  enum Name: String {
    case list = "list_previews"
    case preview, act
  }

  struct Parameter {
    let name: String
    var type = "string"
    let help: String
    var isRequired = false

    var option: String { "--" + name.replacing("_", with: "-") }
  }

  let name: Name
  let help: String
  let parameters: [Parameter]

  private static let path = Parameter(
    name: "path", help: "A Swift file, a folder, a package or an Xcode project.", isRequired: true)
  private static let target = Parameter(name: "target", help: "Which target of the project.")
  private static let stepsHelp = """
    Each is one of: tap T, press T SECONDS, type "TEXT" (\\n submits), drag T by DX,DY [hold], swipe T by DX,DY, set T VALUE, \
    scroll by DX,DY, scroll to T, back, wait SECONDS. T is a "label", a #identifier, or X,Y in points.
    """

  static let all = [
    Tool(
      name: .list, help: "Lists the SwiftUI and UIKit previews of a project, with their files and lines.",
      parameters: [path, target]),
    Tool(
      name: .preview,
      help:
        "Compiles a preview from the files as they are now, takes any steps, and gives its picture, its accessibility tree and any errors.",
      parameters: [
        path, Parameter(name: "name", help: "Which preview (the first)."),
        Parameter(name: "view", help: "A view that has no preview, such as ContentView()."),
        Parameter(name: "app", type: "boolean", help: "Starts the app from its @main."),
        Parameter(name: "steps", type: "array", help: stepsHelp), target,
        Parameter(name: "device", help: "Such as iphone-se or ipad-pro-13 (iphone-16)."),
        Parameter(name: "size", help: "A screen of WxH points."),
        Parameter(name: "landscape", type: "boolean", help: "Turns the device."),
        Parameter(name: "appearance", help: "light or dark."),
        Parameter(name: "text_size", help: "xSmall to accessibility5 (large)."),
        Parameter(name: "locale", help: "Such as de (en-US)."), Parameter(name: "ios", help: "26 or 18."),
        Parameter(name: "scale", type: "number", help: "Pixels a point (1)."),
      ]),
    Tool(
      name: .act, help: "Takes further steps in the preview that was drawn last, and gives its picture and its tree.",
      parameters: [Parameter(name: "steps", type: "array", help: "As for preview.", isRequired: true)]),
  ]

  var json: [String: Any] {
    let properties = parameters.map { parameter -> (String, [String: Any]) in
      var schema: [String: Any] = ["type": parameter.type, "description": parameter.help]
      if parameter.type == "array" { schema["items"] = ["type": "string"] }
      return (parameter.name, schema)
    }
    let schema: [String: Any] = [
      "type": "object", "properties": Dictionary(uniqueKeysWithValues: properties),
      "required": parameters.filter(\.isRequired).map(\.name),
    ]
    return ["name": name.rawValue, "description": help, "inputSchema": schema]
  }

  /// The server's own arguments, with those of a call. Steps become `--do`.
  func arguments(_ given: [String: ToolArgument], after base: Arguments) throws -> Arguments {
    func plain(_ name: String) -> String { name.lowercased().filter(\.isLetter) }
    var arguments = base
    var missing = parameters.filter(\.isRequired).map(\.name)
    for (name, value) in given.sorted(by: { $0.key < $1.key }) {
      guard let parameter = parameters.first(where: { plain($0.name) == plain(name) }) else {
        throw LaminaError(
          "\(self.name.rawValue) takes no \(name.quoted); it takes \(parameters.map(\.name).joined(separator: ", "))")
      }
      switch (value, parameter.type) {
      case (.nothing, _): continue
      case (.text(let path), _) where parameter.name == "path": arguments.operands = [path]
      case (.text(let text), "string"), (.text(let text), "number"): arguments.set(parameter.option, to: [text])
      case (.flag(let isSet), "boolean"): arguments.set(parameter.option, to: isSet ? [] : nil)
      case (.list(let steps), "array"): arguments.set("--do", to: steps.isEmpty ? nil : steps)
      default:
        throw LaminaError(
          "\(name) should be \(parameter.type == "array" ? "a list of strings" : "a " + parameter.type)")
      }
      missing.removeAll { $0 == parameter.name }
    }
    guard missing.isEmpty else { throw LaminaError("\(missing[0]) is needed") }
    return arguments
  }
}
