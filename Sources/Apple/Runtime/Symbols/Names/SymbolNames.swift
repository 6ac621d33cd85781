/// What is known of SF Symbols' names. In each table an entry is `names=value`, with commas between the names.
///
/// Which icon means the same as a symbol is model-labelled.
package enum SymbolNames {
  /// As `OpenIcon` reads them. An entry without a value is the Bootstrap icon of that name, with dashes for dots.
  package static let icons = entries(in: [
    arrows, commerce, communication, devices, health, media, nature, objects, people, shapes, text, transport,
  ])

  /// Those that point the other way in a right-to-left language, besides all that say so in their names.
  static let mirrored = Set(entries(in: [directional]).keys)

  static func entries(in tables: [String]) -> [String: String] {
    var values: [String: String] = [:]
    for entry in tables.flatMap({ $0.utf8.split { $0 <= UInt8(ascii: " ") } }) {
      let parts = entry.split(separator: UInt8(ascii: "="))
      for name in parts[0].split(separator: UInt8(ascii: ",")).map({ String(Substring($0)) }) where values[name] == nil
      {
        values[name] = parts.count > 1 ? String(Substring(parts[1])) : name.split(separator: ".").joined(separator: "-")
      }
    }
    return values
  }

  private static let directional = """
    append.page battery.0 battery.0percent battery.100 battery.100.bolt battery.100percent battery.100percent.bolt
    battery.25 battery.25percent battery.50 battery.50percent battery.75 battery.75percent box.truck
    bubble.left.and.text.bubble.right cart checklist.unchecked doc.append doc.text envelope.front
    filemenu.and.cursorarrow filemenu.and.pointer.arrow list.bullet list.bullet.indent list.bullet.rectangle list.dash
    list.star list.triangle macwindow.and.cursorarrow macwindow.and.pointer.arrow macwindow.on.rectangle
    mail.and.text.magnifyingglass message.badge quote.bubble rectangle.and.pencil.and.ellipsis
    rectangle.and.text.magnifyingglass speaker speaker.1 speaker.2 speaker.3 speaker.minus speaker.plus speaker.wave.1
    speaker.wave.2 speaker.wave.3 text.badge.minus text.badge.plus text.badge.star text.badge.xmark text.below.photo
    text.bubble text.document text.magnifyingglass text.page text.quote truck.box video.bubble
    """
}
