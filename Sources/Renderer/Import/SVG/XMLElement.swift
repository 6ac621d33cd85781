import LaminaSupport

/// An element of an XML file that is no SVG.
package struct XMLElement {
  private let element: SVGElement

  package init(parsing bytes: [UInt8], limits: Limits) throws { element = try XMLParser.parse(bytes, limits: limits) }
  private init(_ element: SVGElement) { self.element = element }

  package var name: String { element.name }
  package var children: [XMLElement] { element.children.map(XMLElement.init) }

  package func attribute(_ name: String) -> String? { element.attribute(spelt: name) }
}
