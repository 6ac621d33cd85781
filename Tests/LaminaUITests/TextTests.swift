import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct TextTests {
  private func plain(_ string: String) -> Text { Text(verbatim: string) }

  @Test func markdownDrawsAsTheSameStylesDo() throws {
    let cases: [(LocalizedStringKey, Text)] = [
      ("a **b** c", plain("a ") + plain("b").bold() + plain(" c")),
      ("*a* _b_", plain("a").italic() + plain(" ") + plain("b").italic()),
      ("***a***", plain("a").bold().italic()),
      ("**a *b* c**", (plain("a ") + plain("b").italic() + plain(" c")).bold()),
      ("~~a~~", plain("a").strikethrough()), ("`*a*`", plain("*a*").monospaced()),
      ("[a](b_c_d)", plain("a").foregroundStyle(.blue)), ("^[1 day](inflect: true)", plain("1 day")),
      ("a_b_c 2 * 3 **open", plain("a_b_c 2 * 3 **open")), ("\\*a\\*", plain("*a*")), ("1. # [a]", plain("1. # [a]")),
      ("\(1_234_567) \(0.5) \(0.125, specifier: "%.2f")", plain("1,234,567 0.500000 0.12")),
    ]
    for (key, text) in cases { #expect(try Shot(Text(key)).pixels == Shot(text).pixels, "\(key)") }
  }

  @Test func stringsThatAreNotLiteralsStayText() throws {
    let name = "**a**"
    #expect(try Shot(Text(name)).pixels == Shot(plain(name)).pixels)
    #expect(try Shot(Text("\(name)")).pixels == Shot(plain(name)).pixels)
  }

  @Test func bodyTextHasAPhonesMeasures() throws {
    expectNear(try Shot(Text("Hello, world!"), scale: 3).size, [283, 61], within: 2)
    #expect(try Shot(Text("a\nb\nc"), scale: 3).size[1] == 61 + 2 * 66)
  }

  @Test func textWrapsAndIsCut() throws {
    let text = Text("one two three four five six")
    #expect(try Shot(text.frame(width: 80)).size[1] > 60)
    #expect(try Shot(text.lineLimit(1).frame(width: 80)).size[1] == 21)
    expectNear([try Shot(Text("abcd").tracking(10)).size[0] - Shot(Text("abcd")).size[0]], [40])
  }

  @Test func baselinesMeet() throws {
    let row = HStack(alignment: .firstTextBaseline) {
      Text("H").font(.system(size: 60)).foregroundStyle(pureBlue)
      Text("H").foregroundStyle(pureRed)
    }
    let shot = try Shot(row, scale: 2)
    expectNear([shot.bounds(where: isRed)[3]], [shot.bounds()[3]])
  }

  @Test func aMissingFontIsTheSystemsWithAWarning() throws {
    let shot = try Shot(Text("a").font(.custom("Nowhere-Bold", size: 20)))
    #expect(try shot.pixels == Shot(Text("a").font(.system(size: 20, weight: .bold))).pixels)
    #expect(shot.warnings.count == 1 && shot.warnings[0].contains("Nowhere-Bold"))
  }
}
