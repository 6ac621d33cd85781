import Foundation
import LaminaSupport

/// Xcode's settings for an iOS simulator, in layers of which each may inherit from the last.
struct BuildSettings {
  private var values: [String: String]

  /// Settings that name each other could otherwise grow without bound.
  private static let longestValue = 4096
  private static let deepest = 8
  private static let mostFiles = 64

  init(_ values: [String: String]) { self.values = values }

  var names: some Sequence<String> { values.keys }

  subscript(name: String) -> String? { values[name].map(expanding) }

  func expanding(_ text: String) -> String {
    var value = text
    for _ in 0..<Self.deepest where value.contains("$") {
      let expanded = value.replacing(/\$[({](\w+)(?::\w+)?[)}]/) { values[String($0.1)] ?? "" }
      value = String(expanded.prefix(Self.longestValue))
    }
    return value
  }

  func words(_ name: String) -> [String] {
    (self[name] ?? "").split { $0.isWhitespace || $0 == "\"" }.map(String.init)
  }

  /// Whether one of a setting's patterns fits the end of a path.
  func matches(_ path: String, _ name: String) -> Bool {
    words(name).contains {
      fnmatch($0.contains("/") ? "*" + $0 : $0, $0.contains("/") ? path : Files.name(of: path), 0) == 0
    }
  }

  /// A setting with a condition sorts after the same without.
  mutating func add(_ layer: [String: String]) {
    for (key, value) in layer.sorted(by: { $0.key < $1.key }) { set(key, to: value) }
  }

  /// Reads an `.xcconfig`. As in Xcode, one that is missing is passed over: many hold secrets, and are not shared.
  mutating func add(file: String, reading read: (String) -> String?) {
    var filesRead = 0
    func add(_ file: String) {
      filesRead += 1
      guard filesRead <= Self.mostFiles, let text = read(file) else { return }
      for line in text.split(whereSeparator: \.isNewline) {
        if let included = line.firstMatch(of: /^\s*#include\??\s*"(.+?)"/) {
          add(Files.join(Files.folder(of: file), String(included.1)))
        } else if let setting = line.wholeMatch(of: /\s*(\w+(?:\[[^\]]*\])*)\s*=\s*(.*?);?\s*(?:\/\/.*)?/) {
          set(String(setting.1), to: String(setting.2))
        }
      }
    }
    add(file)
  }

  private mutating func set(_ key: String, to value: String) {
    let name = String(key.prefix { $0 != "[" })
    let facts = ["sdk": "iphonesimulator", "config": "Debug", "arch": "arm64"]
    let holds = key.matches(of: /(\w+)=([^\],]*)/).allSatisfy {
      fnmatch(String($0.2), facts[String($0.1)] ?? "", 0) == 0
    }
    guard holds else { return }
    let inherited = values[name] ?? ""
    let merged = value.replacing(/\$[({](\w+)[)}]/) {
      ["inherited", name].contains(String($0.1)) ? inherited : String($0.0)
    }
    values[name] = String(merged.prefix(Self.longestValue))
  }
}
