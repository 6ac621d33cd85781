import LaminaRuntime

// What `lamina preview` compiles in the place of code that needs something that is not there. Each is given a label,
// and a description of what is lacking. SwiftUI has the forms that stand for views.

/// A type that stands in for one that is lacking. It has no values, but containers and models may mention it.
public protocol _Lacking: Hashable, Codable, Identifiable, Error {}

extension _Lacking {
  public var id: Int { 0 }

  public init(from decoder: any Decoder) throws {
    Device.current.fail("a \(Self.self) is decoded, and its type is lacking")
  }
  public func encode(to encoder: any Encoder) throws {}
}

/// What a class has in the place of the conformances that its macro would give it.
public protocol _LackingModel: AnyObject, Hashable, Identifiable, Observable {}

extension _LackingModel {
  public static func == (a: Self, b: Self) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Unlike `Never`, it is no view. So in a view builder, the `_cut` that gives a placeholder is chosen.
public enum _Unreachable {}

public func _cut(
  _ label: String, _ lack: String, isCompact: Bool = false, keeping: Any? = nil, file: String = #filePath,
  line: Int = #line
) -> _Unreachable {
  Device.current.fail("\(file):\(line) is reached, and needs \(lack)")
}

public func _cutValue<Value>(_ label: String, _ lack: String, file: String = #filePath, line: Int = #line) -> Value {
  _cut(label, lack, file: file, line: line)
}
