extension Theme {
  /// The veils that lie over a blur of what is behind.
  ///
  /// iOS lays a tint over the blur and blends a grey into that. The two steps come to one translucent colour.
  package struct Materials: Sendable {
    package var blurRadius = 24.0

    package var ultraThin = Shade(light: 0xD8D8D8, dark: 0x373737).opacity(light: 0.41, dark: 0.45)
    package var thin = Shade(light: 0xE8E8E8, dark: 0x323232).opacity(light: 0.625, dark: 0.633)
    package var regular = Shade(light: 0xF5F5F5, dark: 0x2A2A2A).opacity(light: 0.769, dark: 0.802)
    package var thick = Shade(light: 0xF4F4F4, dark: 0x242424).opacity(light: 0.953, dark: 0.903)

    // No measurements of these two are published, so each takes its nearest neighbour's.
    package var ultraThick: Shade { thick }
    package var bar: Shade { regular }
  }
}
