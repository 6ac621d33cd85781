extension UTType {
  public static let item = UTType(system: "public.item")
  public static let content = UTType(system: "public.content")
  public static let data = UTType(system: "public.data", [item])
  public static let directory = UTType(system: "public.directory", [item])
  public static let folder = UTType(system: "public.folder", [directory])
  public static let package = UTType(system: "com.apple.package", [directory])
  public static let bundle = UTType(system: "com.apple.bundle", [directory])
  public static let archive = UTType(system: "public.archive")
  public static let url = UTType(system: "public.url", [data])
  public static let fileURL = UTType(system: "public.file-url", [url])
  public static let text = UTType(system: "public.text", [data, content])
  public static let plainText = UTType(system: "public.plain-text", [text], endings: ["txt"], mimeType: "text/plain")
  public static let utf8PlainText = UTType(
    system: "public.utf8-plain-text", [plainText], mimeType: "text/plain;charset=utf-8")
  public static let delimitedText = UTType(system: "public.delimited-values-text", [text])
  public static let commaSeparatedText = UTType(
    system: "public.comma-separated-values-text", [delimitedText], endings: ["csv"], mimeType: "text/csv")
  public static let tabSeparatedText = UTType(
    system: "public.tab-separated-values-text", [delimitedText], endings: ["tsv"], mimeType: "text/tab-separated-values"
  )
  public static let rtf = UTType(system: "public.rtf", [text], endings: ["rtf"], mimeType: "text/rtf")
  public static let html = UTType(system: "public.html", [text], endings: ["html", "htm"], mimeType: "text/html")
  public static let xml = UTType(system: "public.xml", [text], endings: ["xml"], mimeType: "application/xml")
  public static let yaml = UTType(
    system: "public.yaml", [text], endings: ["yml", "yaml"], mimeType: "application/x-yaml")
  public static let json = UTType(system: "public.json", [text], endings: ["json"], mimeType: "application/json")
  public static let sourceCode = UTType(system: "public.source-code", [plainText])
  public static let swiftSource = UTType(system: "public.swift-source", [sourceCode], endings: ["swift"])
  public static let propertyList = UTType(system: "com.apple.property-list", [data], endings: ["plist"])
  public static let vCard = UTType(system: "public.vcard", [text], endings: ["vcf"], mimeType: "text/vcard")
  public static let pdf = UTType(
    system: "com.adobe.pdf", [data, content], endings: ["pdf"], mimeType: "application/pdf")
  public static let epub = UTType(
    system: "org.idpf.epub-container", [data, content], endings: ["epub"], mimeType: "application/epub+zip")
  public static let spreadsheet = UTType(system: "public.spreadsheet", [content])
  public static let database = UTType(system: "public.database")
  public static let font = UTType(system: "public.font")
  public static let zip = UTType(
    system: "public.zip-archive", [data, archive], endings: ["zip"], mimeType: "application/zip")
  public static let gzip = UTType(
    system: "org.gnu.gnu-zip-archive", [data, archive], endings: ["gz"], mimeType: "application/x-gzip")
  public static let image = UTType(system: "public.image", [data, content])
  public static let jpeg = UTType(system: "public.jpeg", [image], endings: ["jpeg", "jpg"], mimeType: "image/jpeg")
  public static let png = UTType(system: "public.png", [image], endings: ["png"], mimeType: "image/png")
  public static let gif = UTType(system: "com.compuserve.gif", [image], endings: ["gif"], mimeType: "image/gif")
  public static let tiff = UTType(system: "public.tiff", [image], endings: ["tiff", "tif"], mimeType: "image/tiff")
  public static let bmp = UTType(system: "com.microsoft.bmp", [image], endings: ["bmp"], mimeType: "image/bmp")
  public static let svg = UTType(system: "public.svg-image", [image], endings: ["svg"], mimeType: "image/svg+xml")
  public static let webP = UTType(system: "org.webmproject.webp", [image], endings: ["webp"], mimeType: "image/webp")
  public static let heic = UTType(system: "public.heic", [image], endings: ["heic"], mimeType: "image/heic")
  public static let heif = UTType(system: "public.heif", [image], endings: ["heif"], mimeType: "image/heif")
  public static let audiovisualContent = UTType(system: "public.audiovisual-content", [data, content])
  public static let movie = UTType(system: "public.movie", [audiovisualContent])
  public static let video = UTType(system: "public.video", [movie])
  public static let quickTimeMovie = UTType(
    system: "com.apple.quicktime-movie", [movie], endings: ["mov"], mimeType: "video/quicktime")
  public static let mpeg4Movie = UTType(system: "public.mpeg-4", [movie], endings: ["mp4"], mimeType: "video/mp4")
  public static let audio = UTType(system: "public.audio", [audiovisualContent])
  public static let mp3 = UTType(system: "public.mp3", [audio], endings: ["mp3"], mimeType: "audio/mpeg")
  public static let mpeg4Audio = UTType(system: "public.mpeg-4-audio", [audio], endings: ["m4a"], mimeType: "audio/mp4")
  public static let wav = UTType(
    system: "com.microsoft.waveform-audio", [audio], endings: ["wav"], mimeType: "audio/vnd.wave")

  static let system = [
    item, content, data, directory, folder, package, bundle, archive, url, fileURL, text, plainText, utf8PlainText,
    delimitedText, commaSeparatedText, tabSeparatedText, rtf, html, xml, yaml, json, sourceCode, swiftSource,
    propertyList, vCard, pdf, epub, spreadsheet, database, font, zip, gzip, image, jpeg, png, gif, tiff, bmp, svg, webP,
    heic, heif, audiovisualContent, movie, video, quickTimeMovie, mpeg4Movie, audio, mp3, mpeg4Audio, wav,
  ]
}
