import LaminaImport
import LaminaSupport

/// What an app needs of a storyboard to show its first controller.
package struct Storyboard: Equatable {
  /// Nil for a plain `UIViewController`.
  package let controllerClass: String?
  /// Whether the controller's code expects objects that only loading the storyboard would make.
  package let hasOutlets: Bool
  /// Whether it shows views or bars besides those that the controller's code makes.
  package let hasViews: Bool
  /// The red, green, blue and alpha of its view. Nil for the system's colour.
  package let background: [Double]?

  package init(at path: String, limits: Limits) throws {
    let bytes = try Files.readReferenced(path, limits: limits)
    do {
      try self.init(XMLElement(parsing: bytes, limits: limits))
    } catch {
      throw LaminaError("\(path) cannot be read as a storyboard: \(error)")
    }
  }

  private init(_ document: XMLElement) throws {
    let objects = document.descendants("scenes", "scene", "objects").flatMap(\.children)
    func object(_ id: String?) -> XMLElement? { id.flatMap { id in objects.first { $0.attribute("id") == id } } }
    guard let initial = object(document.attribute("initialViewController")) else {
      throw LaminaError("it has no initial view controller")
    }
    // A navigation or tab controller shows its first child.
    let chain = sequence(first: initial) { container in
      let segue = container.descendants("connections", "segue").first { $0.attribute("kind") == "relationship" }
      return object(segue?.attribute("destination"))
    }
    let controller = Array(chain.prefix(objects.count)).last ?? initial
    controllerClass = controller.attribute("customClass")
    hasOutlets = !controller.descendants("connections", "outlet").isEmpty
    hasViews = initial.name != "viewController" || !controller.descendants("view", "subviews").isEmpty
    background = controller.descendants("view", "color").first { $0.attribute("key") == "backgroundColor" }
      .flatMap(Self.channels)
  }

  private static func channels(of color: XMLElement) -> [Double]? {
    let channels = ["red", "green", "blue", "alpha"].compactMap { name in
      (color.attribute(name) ?? color.attribute("white")).flatMap(Double.init)
    }
    return channels.count == 4 && channels.allSatisfy(\.isFinite) ? channels : nil
  }
}

extension XMLElement {
  fileprivate func descendants(_ path: String...) -> [XMLElement] {
    path.reduce([self]) { found, name in found.flatMap(\.children).filter { $0.name == name } }
  }
}
