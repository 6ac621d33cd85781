import CPreview
import LaminaSupport
import LaminaUI

/// The previews of a compiled program, in the order of its files and lines.
@MainActor struct Catalogue {
  struct Entry {
    var name: String
    let view: AnyView
    /// Which of a provider's views it is.
    var part: Int?
  }

  private var declarations: [(file: Int, line: Int, entries: () -> [Entry])] = []

  init(library path: String, project: Project) throws {
    for type in try Self.types(in: path) {
      if let registry = type as? any _PreviewRegistry.Type {
        let file = project.sources.firstIndex { Files.canonical($0.path) == Files.canonical(registry.file) } ?? 0
        let usualName = String(Files.name(of: registry.file).dropLast(".swift".count))
        declarations.append(
          (file, registry.line, { [Entry(name: registry.preview.name ?? usualName, view: registry.preview.view)] }))
      } else if let provider = type as? any PreviewProvider.Type {
        let place =
          project.sources.enumerated().lazy.compactMap { file, source in
            source.text.split(separator: "\n", omittingEmptySubsequences: false).firstIndex {
              $0.contains(" \(type)") && $0.contains("PreviewProvider")
            }.map { (file, $0 + 1) }
          }.first ?? (0, 0)
        declarations.append((place.0, place.1, { Self.entries(of: provider) }))
      }
    }
    declarations.sort { ($0.file, $0.line) < ($1.file, $1.line) }
  }

  /// A provider's code must run to tell how many previews it has, so this stops at the first entry that `isLast`.
  func entries(until isLast: (Entry) -> Bool) -> [Entry] {
    var entries: [Entry] = []
    for var entry in declarations.lazy.flatMap({ $0.entries() }) {
      let names = (1...).lazy.map { [name = entry.name] in $0 == 1 ? name : "\(name) \($0)" }
      entry.name = names.first { name in !entries.contains { $0.name == name } } ?? entry.name
      entries.append(entry)
      if isLast(entry) { break }
    }
    return entries
  }

  private static func entries<Provider: PreviewProvider>(of provider: Provider.Type) -> [Entry] {
    let view = AnyView(ProvidedView<Provider>())
    let device = Device { _ in }
    device.assets.folders = Device.current.assets.folders
    let names = device.whileCurrent { Film(view, on: device, fits: false).partNames }
    let usualName = "\(provider)".replacing(/_?Previews?$/, with: "")
    return (names.isEmpty ? [nil] : names).enumerated().map {
      Entry(name: $1 ?? (usualName.isEmpty ? "Preview" : usualName), view: view, part: $0)
    }
  }

  private static func types(in path: String) throws -> [Any.Type] {
    guard let library = dlopen(path, RTLD_NOW), let start = dlsym(library, Compiler.typeBounds[0].name),
      let stop = dlsym(library, Compiler.typeBounds[1].name)
    else {
      throw LaminaError("cannot load the compiled preview: \(String(cString: dlerror()))")
    }
    return stride(from: start, to: stop, by: MemoryLayout<Int32>.size).compactMap { lamina_type_of_record($0) }.map {
      unsafeBitCast($0, to: Any.Type.self)
    }
  }
}

private struct ProvidedView<Provider: PreviewProvider>: View {
  var body: some View { Provider.previews }
}
