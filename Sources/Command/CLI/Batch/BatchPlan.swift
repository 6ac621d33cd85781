import Lamina
import LaminaCommand

/// All that a batch is to draw, and where each picture goes. Whatever would spoil every picture is found here, before
/// anything is written.
struct BatchPlan {
  /// One scene, which is read once for all sizes.
  struct Item {
    let input: BatchInput
    /// A template's bytes, which all its rows share.
    let template: [UInt8]?
    let entry: Table.Entry?
    /// What a message calls it.
    let label: String
  }

  private(set) var items: [Item] = []
  let sizes: [PictureSize]
  private let pattern: OutputPattern
  private let columns: Columns?

  static let ownNames = ["name", "width", "height", "scale"]

  init(operands: [String], data: String?, drawing: DrawingOptions) throws {
    let pattern = try OutputPattern(drawing.checkedOutput())
    let inputs = try BatchInput.all(in: operands, outputFolder: pattern.fixedFolder)
    self.pattern = pattern
    sizes = drawing.sizes
    for input in inputs { Inputs.add(input.path) }
    if let data {
      guard data != "-" || !operands.contains("-") else { throw LaminaError("only one file can be standard input") }
      (items, columns) = try Self.items(of: inputs, data: data, pattern: pattern, reading: drawing.reading)
    } else {
      columns = nil
      items = inputs.map { Item(input: $0, template: nil, entry: nil, label: $0.path) }
    }
    for name in pattern.names where !Self.ownNames.contains(name) {
      guard let columns else {
        throw LaminaError("OUT: unknown placeholder \(name.quoted)\(suggestion(for: name, among: Self.ownNames))")
      }
      try naming("OUT") { try columns.check(name, or: Self.ownNames) }
    }
    try checkForClashes()
  }

  private static func items(of inputs: [BatchInput], data: String, pattern: OutputPattern, reading: ReadOptions) throws
    -> ([Item], Columns)
  {
    let files = try inputs.map { input in
      reading.onRead(input.path)
      return try Files.read(input.path, limits: reading.limits)
    }
    let templates = try zip(inputs, files).map { try Template(data: $1, name: $0.path, options: reading) }
    reading.onRead(data)
    let wanted = Set(templates.flatMap(\.columns) + pattern.names)
    let table = try Table(contentsOfFile: data, wanted: Array(wanted), options: reading)
    for template in templates { try template.check(against: table.columns) }
    let items = zip(inputs, files).flatMap { input, file in
      table.entries.map { entry in
        let row = "row \(entry.number) (line \(entry.line))"
        return Item(input: input, template: file, entry: entry, label: inputs.count > 1 ? "\(input.path), \(row)" : row)
      }
    }
    return (items, table.columns)
  }

  /// Whether some picture may take the place of a file that is there already.
  var mayReplaceFiles: Bool { Files.isFolder(pattern.fixedFolder) }

  func destination(of item: Item, size: PictureSize, pixels: (width: Int, height: Int)) throws -> Destination {
    try destination(
      of: item, own: ["width": String(pixels.width), "height": String(pixels.height), "scale": size.scale.text])
  }

  /// A column wins over one of the batch's own names.
  private func destination(of item: Item, own: [String: String]) throws -> Destination {
    let row = try item.entry?.row.get()
    return try pattern.filled { name in
      if let row, columns?.has(name) == true {
        [row.text(named: name)]
      } else {
        own[name].map { [$0] } ?? item.input.name
      }
    }
  }

  private func checkForClashes() throws {
    // By bytes, as the file system tells names apart.
    var owners: [[UInt8]: (item: Int, size: Int)] = [:]
    for (index, item) in items.enumerated() {
      for (order, size) in sizes.enumerated() {
        // An extent that follows from the scene is not known yet, but differs as the one that is given does.
        let unknown = "(\(size.width ?? size.height ?? 0)x\(size.scale.text))"
        let own = [
          "width": size.width.map(String.init) ?? unknown, "height": size.height.map(String.init) ?? unknown,
          "scale": size.scale.text,
        ]
        guard let path = try? destination(of: item, own: own).firstPath,
          let other = owners.updateValue((index, order), forKey: Array(path.utf8))
        else { continue }
        guard other.item != index else {
          throw LaminaError("two sizes would both be written to \(path); put {{width}}, {{height}} or {{scale}} in OUT")
        }
        let first = items[other.item]
        let advice =
          first.entry?.number != item.entry?.number
          ? "put a column that tells them apart, or {{#}}, in OUT"
          : pattern.names.contains("name") ? "rename one, or name the folder that holds both" : "put {{name}} in OUT"
        throw LaminaError("\(first.label) and \(item.label) would both be written to \(path); \(advice)")
      }
    }
  }
}
