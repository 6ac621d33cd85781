/// What the cuts so far have taken from a target, by name, and why.
struct Losses {
  /// Types that are now stand-ins.
  var types: [String: Lack] = [:]
  var members: [String: Lack] = [:]
  /// Properties and functions that are declared with a stand-in.
  var holders: [String: Lack] = [:]
  /// Types that have lost a member, and so may have lost an initializer or a conformance.
  var maimedTypes: [String: Lack] = [:]
  /// Types that inherit from a stand-in, and so lack whatever it would have given them.
  var heirs: [String: Lack] = [:]
}
