import LaminaSupport

extension Array {
  /// Shares of about equal weight: one for each thread, or as many more as keep them to about `most` elements.
  func shares(atMost most: Int, weight: (Element) -> Int) -> [[Element]] {
    let threads = Job.current.threads
    let rounds = (count - 1) / most / threads + 1
    var shares = [(elements: [Element], weight: Int)](repeating: ([], 0), count: Swift.min(rounds * threads, count))
    for element in sorted(by: { weight($0) > weight($1) }) {
      guard let lightest = shares.indices.min(by: { shares[$0].weight < shares[$1].weight }) else { break }
      shares[lightest].elements.append(element)
      shares[lightest].weight += weight(element) + 1
    }
    return shares.map(\.elements)
  }
}
