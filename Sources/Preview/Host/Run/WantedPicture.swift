import Lamina
import LaminaCommand
import LaminaDevices

/// One preview in one variant, and where it and its tree are to be written.
struct WantedPicture {
  let preview: Preview
  /// Its place among those that the options list.
  let variant: Int
  /// What tells it from the preview's other pictures. It is empty if there are none.
  let label: String
  let destination: Destination?
  let tree: String?

  /// `file` is what stands for the preview in an output's name.
  static func all(of preview: Preview, file: String, options: PreviewOptions) -> [WantedPicture] {
    options.variants.all.enumerated().map { index, variant in
      // The name goes in last, since it may look like a placeholder.
      let filled = { @Sendable (name: String) in
        variant.filling(name).replacing(PreviewOptions.namePlaceholder, with: file)
      }
      return WantedPicture(
        preview: preview, variant: index, label: options.variants.label(of: variant),
        destination: options.destination?.renamed(filled),
        tree: options.tree.map(filled))
    }
  }
}
