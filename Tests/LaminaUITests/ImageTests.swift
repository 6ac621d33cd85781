import LaminaRuntime
import SwiftUI
import Testing

@MainActor struct ImageTests {
  let folder = ScratchFolder()

  private func png(_ color: Color, side: CGFloat) throws -> Data {
    try ImageRenderer(content: color.frame(width: side, height: side)).pngData()
  }

  @Test func aCatalogueGivesTheSharpestImageOfTheScheme() throws {
    let set = "A.xcassets/Group/logo.imageset/"
    let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
    try folder.write(
      set + "Contents.json",
      Data(
        #"{"images": [{"filename": "1.png", "scale": "1x"}, {"filename": "2.png", "scale": "2x"}, {"scale": "3x"}, {"filename": "d.png", \#(dark)}]}"#
          .utf8))
    for (name, color, side) in [("1", Color.black, 10.0), ("2", pureRed, 20), ("d", pureBlue, 10)] {
      try folder.write(set + name + ".png", png(color, side: side))
    }
    let shot = try Shot(Image("logo"), assets: [folder.path])
    #expect(shot.size == [10, 10] && isRed(shot[5, 5]))
    #expect(try Shot(Image("logo").colorScheme(.dark), assets: [folder.path])[5, 5] == [0, 0, 255, 255])
    #expect(
      try Shot(Image("logo").renderingMode(.template).foregroundStyle(.white), assets: [folder.path])[5, 5] == [
        255, 255, 255, 255,
      ])
  }

  @Test(arguments: [
    #""1.000", "green": "0.400", "blue": "0.000""#, #""255", "green": "102", "blue": "0""#,
    #""0xFF", "green": "0x66", "blue": "0x00""#, #"1, "green": 0.4, "blue": 0"#,
  ])
  func everySpellingOfAColourIsRead(components: String) throws {
    let json =
      #"{"colors": [{"color": {"color-space": "srgb", "components": {"alpha": "1.000", "red": \#(components)}}}]}"#
    for bytes in [Data(json.utf8), Data(("\u{FEFF}" + json.replacing(", ", with: ",\r\n")).utf8)] {
      try folder.write("A.xcassets/brand.colorset/Contents.json", bytes)
      #expect(try Shot(Color("brand"), assets: [folder.path + "/A.xcassets"])[0, 0] == [255, 102, 0, 255])
    }
  }

  @Test func aMissingOrDamagedAssetIsNamed() throws {
    try folder.write("A.xcassets/bad.colorset/Contents.json", Data("{".utf8))
    try folder.write("loose@2x.png", png(pureRed, side: 8))
    let shot = try Shot(Image("loose").background(Color("bad")).overlay(Image("gone")), assets: [folder.path])
    #expect(shot.size == [4, 4] && shot.warnings.count == 2)
    #expect(
      shot.warnings.contains { $0.contains("bad.colorset/Contents.json") }
        && shot.warnings.contains { $0.contains("\"gone\"") })
  }

  @Test(.needsIcons) func everyKnownSymbolHasAnIcon() throws {
    #expect(SymbolNames.icons.count > 300)
    let names = SymbolNames.icons.keys.sorted() + ["heart.slash.circle.fill", "cart.fill.badge.plus", "square.fill"]
    #expect(try Shot(ZStack { ForEach(names, id: \.self) { Image(systemName: $0).fontWeight(.thin) } }).warnings == [])
  }

  @Test(.needsIcons) func aPaletteColoursAnEnclosureAndItsSign() throws {
    let shot = try Shot(
      Image(systemName: "plus.circle.fill").resizable().foregroundStyle(pureRed, pureBlue).frame(
        width: 100, height: 100))
    #expect(isRed(shot[50, 50]) && shot[30, 30] == [0, 0, 255, 255] && abs(shot.area - .pi * 2500) < 20)
  }

  @Test(.needsIcons) func anUnknownSymbolComesFromTheAssetsOrIsAPlaceholder() throws {
    let symbol = Image(systemName: "my.mark").resizable().frame(width: 20, height: 20)
    #expect(try Shot(symbol).warnings.first?.contains("my.mark.svg") == true)
    try folder.write(
      "my.mark.svg",
      Data(#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0H4V4Z"/></svg>"#.utf8))
    #expect(abs(try Shot(symbol, assets: [folder.path]).area - 200) < 1)
  }

  @Test func aRendererDrawsIntoAContext() throws {
    var picture = UIImage()
    ImageRenderer(content: Color(red: 1, green: 0, blue: 0).frame(width: 4, height: 2)).render { size, draw in
      picture = UIGraphicsImageRenderer(size: size).image { draw($0.cgContext) }
    }
    let shot = try Shot(SwiftUI.Image(uiImage: picture))
    #expect(shot.size == [4, 2] && shot[1, 1] == [255, 0, 0, 255])
  }
}
