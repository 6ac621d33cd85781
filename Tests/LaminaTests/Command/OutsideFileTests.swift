import Lamina
import Testing

/// The commands run in `work`, beside which lie `private` and `data`.
@Suite struct OutsideFileTests {
  func render(_ layer: String, value: String? = nil, options: String = "") throws -> (status: Int32, errors: String) {
    let folder = try Folder()
    let pictures = [
      "private/secret", "work/top", "work/site/own", "work/site/avatars/ann", "data/near", "data/more/near",
    ]
    for name in pictures { try folder.write(name + ".png", draw(4, 4) { Color.red }.pngData()) }
    for face in ["front", "back", "left", "right", "up"] {
      try folder.write("work/site/sky/\(face).png", folder.read("work/top.png"))
    }
    let scene = #"{"size": [9, 9], "layers": [{"name": "first", \#(layer)}]}"#
    try folder.write("work/site/card.json", scene.replacing("ROOT", with: folder.path).utf8)
    try folder.write("data/rows.csv", "value\n\(value ?? "")\n".replacing("ROOT", with: folder.path).utf8)
    let result = try folder.run(
      """
      cd work
      for link in site/link.png site/sky/down.png; do ln -s "$PWD/../private/secret.png" $link; done
      ln -s ../own.png site/avatars/link.png
      lamina render site/card.json \(value == nil ? "" : "--data ../data/rows.csv") \(options) -o o.png
      """)
    return (result.status, result.errors.replacing(folder.path, with: "ROOT"))
  }

  @Test(arguments: ["own.png", "avatars/../own.png", "../top.png", "../../work/top.png", "ROOT/work/top.png"])
  func aSceneReadsBelowItsFolderAndTheWorkingFolder(name: String) throws {
    #expect(try render(#""image": "\#(name)""#) == (0, ""))
  }

  @Test(arguments: [
    #""image": "../../private/secret.png""#, #""image": "ROOT/private/secret.png""#, #""image": "link.png""#,
    #""image": "../../private/../work/top.png""#, #""background": {"image": "../../private/secret.png"}"#,
    #""svg": "../../private/secret.png""#, #""mesh": "../../private/secret.png""#, #""skybox": "../../private""#,
    #""skybox": "sky""#, #""text": "a", "font": {"file": "../../private/secret.png"}"#,
    #""preserve3D": true, "lighting": {"environment": "../../private/secret.png"}"#,
  ])
  func aSceneReadsNothingElse(layer: String) throws {
    let result = try render(layer)
    #expect(result.status == 2 && result.errors.contains("--allow-outside-files"), "\(result)")
  }

  @Test func aRefusalDoesNotTellWhatIsThere() throws {
    let answers = try ["secret", "absent"].map {
      try render(#""image": "../../private/\#($0).png""#).errors.replacing($0, with: "")
    }
    #expect(answers[0] == answers[1])
    #expect(try render(#""image": "absent.png""#).errors.contains("No such file"))
  }

  @Test(arguments: [
    ("avatars/{{value}}.png", "ann"), ("avatars/a{{value}}", "nn.png"), ("{{value}}", "avatars/ann.png"),
    ("{{value}}", "near.png"), ("more/{{value}}", "near.png"), ("../{{value}}", "top.png"),
    ("{{value}}", "ROOT/data/near.png"),
  ])
  func aValueStaysBelowItsFixedPart(name: String, value: String) throws {
    #expect(try render(#""image": "\#(name)""#, value: value) == (0, ""))
  }

  @Test(arguments: [
    ("avatars/{{value}}.png", "../own"), ("avatars/{{value}}.png", "link"), ("{{value}}", "../top.png"),
    ("avatars/{{value}}.png", "../../../private/secret"), ("{{value}}", "ROOT/private/secret.png"),
    ("{{value}}/secret.png", "../private"), ("ROOT/private/{{value}}", "secret.png"),
    ("/{{value}}", "ROOT/work/top.png"),
    ("..{{value}}", "/top.png"),
  ])
  func aValueLeadsNowhereElse(name: String, value: String) throws {
    let layer = #""image": "\#(name)""#
    let result = try render(layer, value: value)
    #expect(result.status == 2 && result.errors.contains("a row's value must stay"), "\(result)")
    #expect(try render(layer, value: value, options: "--allow-outside-files") == (0, ""))
  }

  @Test func aTypedPathIsTheUsersOwnButAValueInItIsNot() throws {
    let layer = #""image": "own.png""#
    #expect(try render(layer, options: "--set first.image=../private/secret.png") == (0, ""))
    #expect(try render(layer, value: "secret", options: "--set 'first.image=../private/{{value}}.png'") == (0, ""))
    #expect(try render(layer, value: "../top", options: "--set 'first.image=site/{{value}}.png'").status == 2)
    #expect(try render(layer, value: "top", options: "--set 'first.image={{value}}.png'").status == 2)
  }

  @Test func aProgramsValuesAreGuardedToo() throws {
    var options = ReadOptions()
    options.values = ["face": "../tile"]
    let card = #"{"size": [9, 9], "layers": [{"image": "sky/{{face}}.png"}]}"#
    #expect(failure { try scene(card, options: options) }.contains("ReadOptions.allowsOutsideFiles"))
  }

  @Test(.needsText, .needs(command: "fc-match")) func aSceneReadsInstalledFonts() throws {
    let font = try Folder().run("fc-match -f '%{file}' 'DejaVu Sans'").output
    #expect(try render(#""text": "a", "font": {"file": "\#(font)"}"#) == (0, ""))
    #expect(try render(#""image": "\#(font)""#).errors.contains("--allow-outside-files"))
  }
}
