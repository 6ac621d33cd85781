extension Markdown {
  /// Addresses that are links by themselves, as in GitHub's Markdown, which iOS reads.
  enum Autolink {
    private static let webPrefixes = ["https://", "http://", "www."]
    /// They belong to the sentence if they come last.
    private static let trailingSigns = "?!.,:;*_~'\""
    private static let longestMailbox = 64

    /// The place of the ">", given what follows a "<".
    static func endOfBracketed(_ text: ArraySlice<Character>) -> Int? {
      let address = text.prefix { !$0.isWhitespace && $0 != "<" && $0 != ">" }
      guard text[address.endIndex...].first == ">" else { return nil }
      let scheme = address.prefix { $0.isInAddress(or: "+.-") }
      let hasScheme = scheme.count > 1 && scheme.first?.isLetter == true && address[scheme.endIndex...].first == ":"
      return hasScheme || endOfMailAddress(address) == address.endIndex ? address.endIndex : nil
    }

    /// The end of the address that a text starts with.
    static func endOfBare(_ text: ArraySlice<Character>) -> Int? { endOfWebAddress(text) ?? endOfMailAddress(text) }

    private static func endOfWebAddress(_ text: ArraySlice<Character>) -> Int? {
      guard let prefix = webPrefixes.first(where: { text.starts(with: $0) }),
        text.dropFirst(prefix.count).first?.isInAddress(or: "") == true
      else { return nil }
      var address = text.prefix { !$0.isWhitespace && $0 != "<" }
      var unopened = address.count { $0 == ")" } - address.count { $0 == "(" }
      while let last = address.last, trailingSigns.contains(last) || (last == ")" && unopened > 0) {
        if last == ")" { unopened -= 1 }
        address = address.dropLast()
      }
      return address.endIndex
    }

    private static func endOfMailAddress(_ text: ArraySlice<Character>) -> Int? {
      let mailbox = text.prefix(longestMailbox).prefix { $0.isInAddress(or: ".+-_") }
      guard !mailbox.isEmpty, text[mailbox.endIndex...].first == "@" else { return nil }
      let domain = text[(mailbox.endIndex + 1)...].prefix { $0.isInAddress(or: ".-_") }
      guard let last = domain.lastIndex(where: { $0.isInWord }), domain[..<last].contains(".") else { return nil }
      return last + 1
    }
  }
}

extension Character {
  fileprivate func isInAddress(or signs: String) -> Bool { (isASCII && isInWord) || signs.contains(self) }
}
