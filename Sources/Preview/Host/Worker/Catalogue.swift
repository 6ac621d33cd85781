import CPreview
import LaminaSupport
import LaminaTime
import SwiftUI

/// The types of a compiled program that declare previews.
@MainActor struct Catalogue {
  private enum Entry {
    case macro(any _PreviewRegistry.Type)
    case provider(any PreviewProvider.Type)

    @MainActor var origin: Declaration.Origin {
      switch self {
      case .macro(let registry): .macro(file: registry.file, line: registry.line)
      case .provider(let type): .provider(type: "\(type)")
      }
    }
  }

  private let entries: [Entry]

  /// Loading the library may run some of its code.
  init(library path: String) throws {
    entries = try Self.types(in: path).compactMap { type in
      (type as? any _PreviewRegistry.Type).map(Entry.macro) ?? (type as? any PreviewProvider.Type).map(Entry.provider)
    }
  }

  var declarations: [Declaration] {
    entries.map { entry in
      switch entry {
      case .macro(let registry):
        Declaration(
          origin: entry.origin, name: registry.preview.name, isGroup: registry is any _PreviewGroupRegistry.Type)
      case .provider: Declaration(origin: entry.origin, isGroup: true)
      }
    }
  }

  func preview(_ address: Declaration.Address) throws -> _Preview {
    switch entries.filter({ $0.origin == address.origin }).dropFirst(address.ordinal).first {
    case nil: throw LaminaError("the program has no such preview")
    case .macro(let registry): return registry.preview
    case .provider(let type): return Self.preview(of: type)
    }
  }

  private static func preview<Provider: PreviewProvider>(of provider: Provider.Type) -> _Preview {
    _Preview(showing: ProvidedView<Provider>())
  }

  private static func types(in path: String) throws -> [Any.Type] {
    guard let library = dlopen(path, RTLD_NOW), let start = dlsym(library, Compiler.typeBounds[0].name),
      let stop = dlsym(library, Compiler.typeBounds[1].name)
    else {
      throw LaminaError("cannot load the compiled preview: \(String(cString: dlerror()))")
    }
    lamina_fix_addresses_of_objects(library)
    PictureClock.reachNewLibraries()
    return stride(from: start, to: stop, by: MemoryLayout<Int32>.size).compactMap { lamina_type_of_record($0) }.map {
      unsafeBitCast($0, to: Any.Type.self)
    }
  }
}

private struct ProvidedView<Provider: PreviewProvider>: View {
  var body: some View { Provider.previews }
}
