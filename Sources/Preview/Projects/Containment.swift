import LaminaSupport

extension Files {
  /// Whether it is the folder or anything under it. It goes by the text alone, and follows no link.
  package static func lies(_ path: String, in folder: String) -> Bool { (path + "/").hasPrefix(join(folder, "")) }
}
