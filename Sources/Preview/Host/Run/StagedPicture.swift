import Lamina
import LaminaCommand
import LaminaDevices

extension Destination {
  /// Where a worker writes in its place: files that are named by their frames' numbers. A worker can start no
  /// program, so it leaves a video as its frames.
  func staged(in folder: String) -> Destination {
    switch self {
    case .still, .apng: renamed { _ in "\(folder)/0" }
    case .numbered(_, let format): .numbered({ "\(folder)/\($0)" }, format)
    case .video: .numbered({ "\(folder)/\($0)" }, .png)
    }
  }
}

/// A picture that a worker has drawn, in a folder of its own, until the supervisor puts it in place.
struct StagedPicture: Sendable {
  /// Whether something in it is a placeholder.
  let isPartial: Bool
  private let folder: TemporaryFolder
  private let frames: Range<Int>
  private let placing: Placing
  private let tree: String?

  static let treeName = "tree.json"

  private enum Placing {
    /// The output of each staged file.
    case copies([String])
    case video(String, VideoWriter.Format)
  }

  init(
    drawing picture: WantedPicture, after steps: [UserStep], options: PreviewOptions,
    saying say: @escaping (String) -> Void,
    onWarning: @escaping (String) -> Void
  ) throws {
    let preview = picture.preview
    guard let code = preview.code else { throw preview.failure ?? LaminaError("it has not been compiled") }
    folder = try TemporaryFolder()
    let reply = try code.run(
      for: { [folder] in
        .picture(
          declaration: $0, part: code.part, variant: picture.variant, steps: steps.map(\.text), folder: folder.path)
      },
      saying: say,
      onWarning: onWarning)
    guard case .drawn(let isPartial, let count) = reply, (1...options.drawing.reading.limits[.frames]).contains(count)
    else {
      throw LaminaError("the preview has not been drawn")
    }
    self.isPartial = isPartial
    tree = picture.tree
    let last = count - 1
    let wanted = Range((options.drawing.rendering.frames ?? 0...last).clamped(to: 0...last))
    (frames, placing) =
      switch picture.destination {
      case nil: (0..<0, .copies([]))
      case .still(let path, _), .apng(let path): (0..<1, .copies([path]))
      case .numbered(let name, _): (wanted, .copies(wanted.map(name)))
      case .video(let path, let format): (wanted, .video(path, format))
      }
    // The code could write here too. A link of its making would have the supervisor read for it.
    guard
      (files + (tree == nil ? [] : [treeFile])).allSatisfy({
        Files.target(ofLink: $0) == nil && Files.kind(of: $0) == S_IFREG
      })
    else {
      throw LaminaError("the preview's code has removed or replaced its picture")
    }
  }

  private var files: [String] { frames.map { "\(folder.path)/\($0)" } }

  private var treeFile: String { Files.join(folder.path, Self.treeName) }

  var outputs: [String] { pictures + (tree.map { [$0] } ?? []) }

  private var pictures: [String] {
    switch placing {
    case .copies(let paths): paths
    case .video(let path, _): [path]
    }
  }

  func place(options: PreviewOptions) throws {
    defer { withExtendedLifetime(folder) {} }
    try options.drawing.attempt(mayEndProcess: !options.watches) { drawing in
      switch placing {
      case .copies(let paths): for (file, path) in zip(files, paths) { try Self.copy(file, to: path) }
      case .video(let path, let format):
        try encode(to: .video(path, format), framesPerSecond: options.framesPerSecond, options: drawing.rendering)
      }
      if let tree { try Self.copy(treeFile, to: tree) }
    }
  }

  private static func copy(_ file: String, to path: String) throws {
    let input = try InputFile(file)
    let output = try OutputFile(path)
    while let bytes = try input.next() { try output.write(bytes) }
    try output.commit()
  }

  private func encode(to video: Destination, framesPerSecond rate: Double, options: RenderOptions) throws {
    let first = try Image(contentsOfFile: files[0], limits: options.limits)
    let scene = Scene(
      width: first.size.width, height: first.size.height, background: first.hasAlpha ? .clear : .black,
      duration: Double(frames.count) / rate, framesPerSecond: rate
    ) { [files, limits = options.limits] time in
      try Image(contentsOfFile: files[(time * rate).rounded().integer(0, files.count - 1)], limits: limits)
    }
    // The frames have been chosen, sized and dithered already.
    var plain = RenderOptions(threads: options.threads)
    plain.limits = options.limits
    plain.deadline = options.deadline
    plain.onWarning = options.onWarning
    try Renderer.shared.write(scene, to: video, scale: 1, time: 0, options: plain)
  }
}
