import Foundation
import LaminaProjects
import LaminaSupport

/// Where an app starts, as an expression that a preview can show.
struct AppEntry {
  let name: String
  let expression: String

  init(of target: TargetDescription, sources: [SourceFile], limits: Limits) throws {
    let types = sources.flatMap(\.outline.types)
    func heirs(of ancestor: String) -> [String] { types.filter { $0.inheritedTypes.contains(ancestor) }.map(\.name) }
    let marked = sources.compactMap(\.outline.mainType)
    let candidates = heirs(of: "App") + heirs(of: "UIApplicationDelegate")
    guard let main = candidates.first(where: marked.contains) ?? candidates.first else {
      throw LaminaError("--app: the source has no App and no UIApplicationDelegate")
    }
    name = main
    guard !heirs(of: "App").contains(main) else {
      expression = "_AppView(\(main).self)"
      return
    }

    let info = AppInfo(target.info)
    let delegates = heirs(of: "UIWindowSceneDelegate")
    let scene = delegates.first { $0 == info.sceneDelegate } ?? delegates.first
    let start = "_UIKitApp(\(main)(), scene: \(scene.map { $0 + "()" } ?? "nil")"
    guard let file = info.storyboard.map({ $0 + ".storyboard" }) else {
      expression = start + ")"
      return
    }
    guard let path = target.resources.first(where: { Files.name(of: $0) == file }) else {
      throw LaminaError("--app: the app starts from \(file), which is not among its resources")
    }
    expression = Self.expression(start, showing: try Storyboard(at: path, limits: limits), named: file)
  }

  private static func expression(_ start: String, showing storyboard: Storyboard, named file: String) -> String {
    let lack = Lack(name: file, origin: .storyboard)
    // Code that finds its outlets empty would crash.
    guard !storyboard.hasOutlets else { return "_placeholder(\(lack.arguments))" }
    let controller = storyboard.controllerClass?.wholeMatch(of: /\w+/)?.0 ?? "UIViewController"
    let background = storyboard.background.map { "\($0)" } ?? "nil"
    let app = start + ", first: \(controller)(coder: NSCoder()), background: \(background))"
    return storyboard.hasViews ? app + ".overlay { _placeholder(\(lack.arguments), isCompact: true) }" : app
  }
}
