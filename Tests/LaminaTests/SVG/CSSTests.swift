import Lamina
import Testing

@Suite struct CSSTests {
  /// CSS Color 4 gives these as equal, in its examples and its table of the primaries.
  @Test(arguments: [
    ("oklch(62.796% 0.25768 29.234)", "red"), ("oklab(0.86644 -0.23389 0.1795)", "lime"),
    ("lab(29.2345% 39.3825 20.0664)", "rgb(49.06% 13.87% 15.9%)"),
    ("lch(52.2345% 72.2 56.2)", "rgb(77.61% 36.34% 2.45%)"),
    ("hwb(150 20% 10%)", "rgb(20% 90% 55%)"), ("color(display-p3 0.91749 0.20029 0.13856)", "red"),
    ("color(xyz-d65 0.95046 1 1.08906)", "white"), ("color(xyz-d50 0.96430 1 0.82510)", "white"),
    ("color(rec2020 0.79198 0.23098 0.07376)", "red"), ("color(a98-rgb 0.85859 0 0)", "red"),
    ("color(prophoto-rgb 0.70225 0.27572 0.10355)", "red"),
    ("color(srgb-linear 0.21586 0 0 / 50%)", "rgb(128 0 0 / 0.5)"),
    ("rgb(none 255 0)", "lime"), ("hsl(0.5turn 100 50)", "cyan"), ("light-dark(red, blue)", "red"),
    ("color-mix(in srgb, red 25%, blue)", "rgb(25% 0 75%)"),
    ("color-mix(in srgb, red 20%, blue 20%)", "rgb(50% 0 50% / 0.4)"),
    ("color-mix(in srgb, red, transparent)", "rgb(255 0 0 / 0.5)"), ("color-mix(in hsl, red, lime)", "yellow"),
    ("color-mix(in hsl longer hue, red, lime)", "blue"), ("color-mix(in lab, white, black)", "lab(50 0 0)"),
    ("color-mix(in hsl, white, blue)", "hsl(240 50% 75%)"),
  ])
  func twoSpellingsOfAColour(written: String, plain: String) throws {
    let colors = try [written, plain].map { try Color(css: $0) }.map { [$0.red, $0.green, $0.blue, $0.opacity] }
    expectNear(colors[0], colors[1], within: 0.003)
  }

  @Test(arguments: [
    "oklch(1 2)", "color(nope 1 1 1)", "color-mix(in srgb, red)", "color-mix(in srgb, red 0%, blue 0%)",
    "light-dark(red)", "lab(1 2 3) x",
  ])
  func aBadColourIsRefused(written: String) { #expect(failure { try Color(css: written) }.contains("not a colour")) }

  /// CSS has none of these, but a scene of format 1 may.
  @Test(arguments: [
    ("rgba(0,0,0,.5,)", "rgb(0 0 0 / 0.5)"), ("hsl(33%,100%,50%)", "hsl(33 100% 50%)"), ("rgb(9px,9,9)", "rgb(9 9 9)"),
    ("hsl(9,9deg,9)", "hsl(9 9% 9%)"), ("rgb(1/2/3)", "rgb(1 2 3)"), ("rgb(1 / 2 / 3 / 0.5 / )", "rgb(1 2 3 / 0.5)"),
    ("rgb(200, 50%, 0)", "rgb(200 50% 0)"), ("rgb(9 9 9 0.5)", "rgb(9 9 9 / 0.5)"), ("rgb(9, 9 9)", "rgb(9 9 9)"),
    ("hsl(120, 100, 50)", "lime"), ("lab(50, 20, 20)", "lab(50 20 20)"), ("rgb(none, 255, 0)", "lime"),
    ("color-mix(in srgb, color(srgb 1, 0, 0, 1), red)", "red"),
  ])
  func aLaxSpellingOpensOnlyInAScene(written: String, plain: String) throws {
    #expect(failure { try Color(css: written) }.contains("not a colour"))
    func drawn(_ color: String) throws -> Image {
      let shadow = #""effects": "drop-shadow(2 2 \#(color))""#
      return try draw(4, layers: #"{"frame": [0, 0, 2, 2], "background": "\#(color)", \#(shadow)}"#)
    }
    #expect(try drawn(written) == drawn(plain))
  }

  /// The numbers of the squares that turn lime.
  @Test(
    .needsSVG,
    arguments: [
      ("rect:nth-child(2n+1) { $ }", "135"), ("rect:nth-last-child(-n + 2) { $ }", "45"),
      ("rect:not(.a, #b) { $ }", "145"),
      (":is(.a, #b) + rect { $ }", "34"), ("#b ~ rect:last-of-type { $ }", "5"),
      (":where(#b) { fill: red } rect { $ }", "12345"),
      ("rect:hover, .a { $ }", "2"), ("rect { $; fill: oklch(oops) }", "12345"),
      (".a { --c: lime; fill: var(--c, red) }", "2"),
      ("@media (prefers-color-scheme: dark) { rect { $ } } @media screen and (min-width: 5px) { .a { $ } }", "2"),
      ("@media print, (width > 5px) { rect { $ } } @media not print { #b { $ } }", "3"),
      ("@supports (color: light-dark(red, blue)) { .a { $ } } @supports (fill: novel(1)) { #b { $ } }", "2"),
      ("rect { fill: light-dark(red, lime) } .a { color-scheme: dark }", "2"),
      (".a { color: lime; fill: color-mix(in oklab, currentColor, lime) }", "2"),
    ])
  func rulesReachTheirElements(sheet: String, lime: String) throws {
    let squares = ["", "class='a'", "id='b'", "", ""].enumerated().map {
      "<rect x='\($0)' width='1' height='1' \($1)/>"
    }
    let image = try draw(5, svg: "<style>\(sheet.replacing("$", with: "fill: lime"))</style><g>\(squares.joined())</g>")
    #expect((0..<5).filter { image[$0, 0].green == 255 }.map { String($0 + 1) }.joined() == lime)
  }
}
