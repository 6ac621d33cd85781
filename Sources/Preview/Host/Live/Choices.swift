import LaminaCommand
import LaminaDevices

/// What can be chosen on the page.
struct Choices: Codable, Equatable {
  var name: String?
  var device, appearance, textSize, locale, ios: String?
  var landscape = false

  /// Those of the command line.
  init(in arguments: Arguments? = nil) {
    name = arguments?.text("--name")
    for (option, property) in Self.variants { self[keyPath: property] = arguments?.text(option) }
    if arguments?.has("--dark") == true { appearance = "dark" }
    landscape = arguments?.has("--landscape") == true
  }

  private static var variants: [(String, WritableKeyPath<Choices, String?>)] {
    [
      ("--device", \.device), ("--appearance", \.appearance), ("--text-size", \.textSize), ("--locale", \.locale),
      ("--ios", \.ios),
    ]
  }

  func applied(to given: Arguments) -> Arguments {
    var arguments = given
    arguments.set("--name", to: name.map { [$0] })
    for (option, property) in Self.variants { arguments.set(option, to: self[keyPath: property].map { [$0] }) }
    arguments.set("--landscape", to: landscape ? [] : nil)
    arguments.set("--dark", to: nil)
    if device != nil { arguments.set("--size", to: nil) }
    return arguments
  }
}
