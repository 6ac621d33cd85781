import LaminaSupport

/// A scene file that rows of data will fill in.
package struct Template: Sendable {
  private let source: SceneSource
  private let name: String
  private let nesting: Int
  /// Those that it asks for.
  package let columns: [String]

  package init(data: [UInt8], name: String, options: ReadOptions) throws {
    self.name = name
    nesting = options.limits.nesting
    (source, columns) = try naming(name) {
      try options.reading { assets in
        guard Document.isScene(data, name: name) else { throw Document.notAScene(for: .values) }
        let source = try SceneSource(scene: data, assets: assets)
        return (source, TemplateFiller.columns(in: source.root).map(\.name))
      }
    }
  }

  /// So that a misspelt name is told of once, and not for each row.
  package func check(against columns: Columns) throws {
    try naming(name) { try Job().run(nesting: nesting) { try source.check(against: columns) } }
  }
}
