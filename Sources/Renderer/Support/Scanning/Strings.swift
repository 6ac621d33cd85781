extension String {
  package var trimmed: String {
    guard utf8.first?.isSpace == true || utf8.last?.isSpace == true else { return self }
    var scanner = Scanner(self)
    let range = scanner.trimmedRange { _ in true }
    return scanner.text(in: range)
  }
}

extension Substring {
  package var trimmed: String { String(self).trimmed }
}

extension StringProtocol {
  package func has(part: String) -> Bool {
    let bytes = Array(utf8)
    let wanted = Array(part.utf8)
    return bytes.indices.contains { bytes[$0...].starts(with: wanted) }
  }

  /// The text in quotes for a message, on one line and cut short if long.
  package var quoted: String {
    "\"" + String(prefix(60).map { $0.isNewline ? " " : $0 }) + (dropFirst(60).isEmpty ? "\"" : "…\"")
  }
}

/// The end of a message about an unknown `word`: the nearest of `known`, or else all of them.
package func suggestion(for word: String, among known: [String]) -> String {
  let distances = known.map { editDistance(Array(word.prefix(40).lowercased().utf8), Array($0.lowercased().utf8)) }
  guard let least = distances.min(), let nearest = distances.firstIndex(of: least) else { return "" }
  return least <= max(2, word.count / 2)
    ? "; did you mean \"\(known[nearest])\"?" : "; expected one of \(known.joined(separator: ", "))"
}

package func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
  var row = Array(0...second.count)
  for (index, letter) in first.enumerated() {
    var diagonal = row[0]
    row[0] = index + 1
    for column in second.indices {
      let cost = min(row[column] + 1, row[column + 1] + 1, diagonal + (letter == second[column] ? 0 : 1))
      diagonal = row[column + 1]
      row[column + 1] = cost
    }
  }
  return row[second.count]
}
