import LaminaOutline
import LaminaProjects

/// What is compiled of one module: the files of a slice, with blanks for the rest and with what Lamina lacks cut out.
struct Excerpt {
  struct File {
    /// Among the target's sources. Nil for the generated one.
    let source: Int?
    /// The compiler wants the names of a module's files to differ.
    let stem: String
    let text: String
    /// It stands for all that the file's object depends on.
    let key: String
  }

  let language: Language
  let files: [File]
  let key: String
  /// By their sources.
  private let editedTexts: [Int: EditedText]

  /// `imported` are the excerpts of the modules that it can see.
  init(
    ofModule module: Int, in target: PreviewTarget, slice: Slice, cutter: Cutter, generated: GeneratedCode,
    imported: [Excerpt]
  ) throws {
    language = try Self.language(of: target.modules[module])
    let numbers = slice.files.filter(target.modules[module].files.contains)
    let missing = try target.missingImports(of: module)
    let unused = Set(target.modules.dropFirst().map(\.name)).subtracting(imported.map(\.language.moduleName))
    var taken: Set = [GeneratedCode.stem]
    let stems = target.sources[target.modules[module].files].map { $0.stem.numbered { taken.insert($0).inserted } }
    func stem(of file: Int) -> String { stems[file - target.modules[module].files.lowerBound] }

    let forwardings = slice.forwardingEdits(inModule: module, of: target)
    var editedTexts: [Int: EditedText] = [:]
    var interfaces: [Int: String] = [:]
    for file in numbers {
      let source = target.sources[file]
      let edits =
        slice.edits(of: source, file: file, missingModules: missing, unusedModules: unused) + cutter.edits(ofFile: file)
        + forwardings[file, default: []] + source.outline.edits
      editedTexts[file] = EditedText(source.text, edits: edits)
      let declarations = EditedText(source.text, edits: source.outline.bodies.map { Edit(range: $0) } + edits)
      interfaces[file] = BuildCache.key([stem(of: file), declarations.compactText, generated.lines(usedBy: source)])
    }

    // One file's import gives the members of that module's extensions to all the others.
    let imports = target.modules[module].importedNames.subtracting(missing).subtracting(unused)
      .subtracting(["Testing", "XCTest", target.modules[module].name]).sorted().map { "public import \($0)\n" }.joined()
    let setting = BuildCache.key([Kit.version, imports] + language.compilerFlags + imported.map(\.key))
    let own = numbers.map { file in
      let text = target.sources[file].header + (editedTexts[file]?.text ?? "")
      let seen = slice.files(seenFrom: file).compactMap { interfaces[$0] }
      return File(source: file, stem: stem(of: file), text: text, key: BuildCache.key([setting, text] + seen))
    }
    let generatedKey = BuildCache.key([setting, generated.text])
    files = own + [File(source: nil, stem: GeneratedCode.stem, text: imports + generated.text, key: generatedKey)]
    key = BuildCache.key(files.map(\.key))
    self.editedTexts = editedTexts
  }

  /// Where a place in one of the compiler's messages is in the file as it was read.
  func offset(line: Int, column: Int, inFile file: Int) -> Int? {
    editedTexts[file]?.originalOffset(line: line, column: column)
  }

  /// A module cannot have the name of one that it imports.
  private static func language(of module: Module) throws -> Language {
    var language = module.description.language
    if try Kit.has(module: module.name) || module.importedNames.contains(module.name) { language.moduleName += "_" }
    return language
  }
}
