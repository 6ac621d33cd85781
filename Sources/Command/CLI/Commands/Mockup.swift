import Lamina
import LaminaCommand

extension Subcommand {
  static let mockup = Subcommand(
    name: "mockup", usage: "SCREENSHOT -o OUT",
    summary: "Shows a screenshot on a phone, tablet or laptop; an animation turns it.",
    operands: 1...1,
    options: DrawingOptions.options + [
      Option("--device", "phone|tablet|laptop", "What shows it (by the screenshot's shape)."),
      Option("--pose", "front|left|right|isometric", "Which way the device faces (left)."),
      Option("--finish", "COLOR", "The colour of the metal (a warm grey)."),
      Option("--shadow", nil, "Casts a shadow on the floor."),
      Option("--reflection", nil, "Makes the floor glossy."),
      Option("--caption", "TEXT", "One or two lines under the device."),
      Option("--duration", "SECONDS", "Of one turn, in an animation (6)."),
    ]
  ) { arguments in
    let drawing = try DrawingOptions(arguments)
    var mockup = DeviceMockup()
    mockup.kind = try arguments.choice("--device")
    mockup.pose = try arguments.choice("--pose") ?? mockup.pose
    mockup.finish = try arguments.parsed("--finish", Color.init(css:)) ?? mockup.finish
    mockup.hasShadow = arguments.has("--shadow")
    mockup.hasReflection = arguments.has("--reflection")
    mockup.caption = arguments.text("--caption")
    mockup.background = drawing.background
    let duration = try arguments.number("--duration", .positive) ?? 6
    if try !Destination(drawing.checkedOutput()).isStill || arguments.has("--time") { mockup.turnDuration = duration }
    let input = arguments.operands[0]
    return try drawing.write(input) { reading in
      let job = Job(threads: reading.threads, deadline: reading.deadline)
      return mockup.scene(of: try job.enter { try Image(contentsOfFile: input, limits: reading.limits) })
    }
  }
}
