/// The attributes and properties of SVG that are read. A name is looked up once, and is one byte from then on.
enum Name: String, CaseIterable {
  case id, `class`, style, href, type, requiredExtensions, systemLanguage
  case d, points, pathLength, x, y, x1, y1, x2, y2, dx, dy, cx, cy, r, rx, ry, fx, fy, fr, width, height, rotate
  case viewBox, preserveAspectRatio, transform, display, overflow, opacity, filter, mask, isolation, background
  case translate, fill, stroke, color, visibility, font, marker, textLength
  case offset, gradientUnits, gradientTransform, spreadMethod, patternUnits, patternContentUnits, patternTransform
  case clipPathUnits, maskUnits, maskContentUnits, orient, markerUnits, markerWidth, markerHeight, refX, refY
  case filterUnits, primitiveUnits, `in`, in2, result, stdDeviation, mode, values, `operator`, radius, k1, k2, k3, k4,
    slope, intercept
  case tableValues, amplitude, exponent, baseFrequency, numOctaves, seed, stitchTiles
  case order, kernelMatrix, divisor, bias, targetX, targetY, edgeMode, preserveAlpha
  case surfaceScale, diffuseConstant, specularConstant, specularExponent, azimuth, elevation, z
  case pointsAtX, pointsAtY, pointsAtZ, limitingConeAngle, scale, xChannelSelector, yChannelSelector
  case lengthAdjust, startOffset, side, path, direction, lang, kerning, src, media
  case margin, padding, border, position, face, size, align
  case lightingColor = "lighting-color"
  case colorScheme = "color-scheme"
  case xmlLang = "xml:lang"
  case unicodeBidi = "unicode-bidi"
  case fontStretch = "font-stretch"
  case fontKerning = "font-kerning"
  case fontVariantCaps = "font-variant-caps"
  case fontVariantLigatures = "font-variant-ligatures"
  case fontVariantNumeric = "font-variant-numeric"
  case fontFeatureSettings = "font-feature-settings"
  case fontVariationSettings = "font-variation-settings"
  case textDecorationLine = "text-decoration-line"
  case textDecorationColor = "text-decoration-color"
  case textDecorationStyle = "text-decoration-style"
  case textOrientation = "text-orientation"
  case textAlign = "text-align"
  case lineHeight = "line-height"
  case overflowWrap = "overflow-wrap"
  case wordWrap = "word-wrap"
  case wordBreak = "word-break"
  case marginTop = "margin-top"
  case marginRight = "margin-right"
  case marginBottom = "margin-bottom"
  case marginLeft = "margin-left"
  case paddingTop = "padding-top"
  case paddingRight = "padding-right"
  case paddingBottom = "padding-bottom"
  case paddingLeft = "padding-left"
  case maxWidth = "max-width"
  case maxHeight = "max-height"
  case verticalAlign = "vertical-align"
  case boxSizing = "box-sizing"
  case boxShadow = "box-shadow"
  case borderRadius = "border-radius"
  case alignItems = "align-items"
  case justifyContent = "justify-content"
  case flexDirection = "flex-direction"
  case backgroundImage = "background-image"
  case backdropFilter = "backdrop-filter"
  case transformOrigin = "transform-origin"
  case transformBox = "transform-box"
  case clipPath = "clip-path"
  case maskType = "mask-type"
  case mixBlendMode = "mix-blend-mode"
  case backgroundColor = "background-color"
  case stopColor = "stop-color"
  case stopOpacity = "stop-opacity"
  case floodColor = "flood-color"
  case floodOpacity = "flood-opacity"
  case colorInterpolationFilters = "color-interpolation-filters"
  case fillOpacity = "fill-opacity"
  case strokeOpacity = "stroke-opacity"
  case fillRule = "fill-rule"
  case clipRule = "clip-rule"
  case strokeWidth = "stroke-width"
  case strokeLinecap = "stroke-linecap"
  case strokeLinejoin = "stroke-linejoin"
  case strokeMiterlimit = "stroke-miterlimit"
  case strokeDasharray = "stroke-dasharray"
  case strokeDashoffset = "stroke-dashoffset"
  case paintOrder = "paint-order"
  case fontFamily = "font-family"
  case fontSize = "font-size"
  case fontWeight = "font-weight"
  case fontStyle = "font-style"
  case fontVariant = "font-variant"
  case textAnchor = "text-anchor"
  case dominantBaseline = "dominant-baseline"
  case alignmentBaseline = "alignment-baseline"
  case baselineShift = "baseline-shift"
  case xmlSpace = "xml:space"
  case whiteSpace = "white-space"
  case imageRendering = "image-rendering"
  case markerStart = "marker-start"
  case markerMid = "marker-mid"
  case markerEnd = "marker-end"
  case letterSpacing = "letter-spacing"
  case vectorEffect = "vector-effect"
  case textDecoration = "text-decoration"
  case wordSpacing = "word-spacing"
  case writingMode = "writing-mode"
  case textTransform = "text-transform"

  init?(spelt bytes: some Sequence<UInt8>) {
    let hash = Self.hash(bytes)
    guard let name = Self.table[Self.slot(for: hash, in: Self.table)].name else { return nil }
    self = name
  }

  private typealias Slot = (hash: UInt64, name: Name?)

  private static let table = allCases.reduce(into: [Slot](repeating: (0, nil), count: 1024)) { table, name in
    let hash = hash(name.rawValue.utf8)
    table[slot(for: hash, in: table)] = (hash, name)
  }

  /// FNV-1a. With 64 bits, no real file has two names that share one.
  private static func hash(_ bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  /// Where the hash is, or else a free slot.
  private static func slot(for hash: UInt64, in table: [Slot]) -> Int {
    var slot = Int(hash >> 32) & (table.count - 1)
    while case .some = table[slot].name, table[slot].hash != hash { slot = (slot + 1) & (table.count - 1) }
    return slot
  }

  /// Its place in `allCases`.
  var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }

  /// Raw values would be compared as strings.
  @inline(__always) static func == (a: Name, b: Name) -> Bool {
    unsafeBitCast(a, to: UInt8.self) == unsafeBitCast(b, to: UInt8.self)
  }
}

/// An attribute or a declaration.
struct Setting {
  let name: Name
  /// With no space at its ends.
  let value: String
}
