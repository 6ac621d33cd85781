import LaminaRaster
import LaminaSupport

extension PrimitiveAttributes {
  var colorMatrix: ColorMatrix {
    let values = element.numberList(.values)
    return switch element[.type] {
    case "saturate": .saturation(max(values.first ?? 1, 0))
    case "luminanceToAlpha": .luminanceToAlpha
    case "hueRotate": .hueRotation(radians: (values.first ?? 0) * .pi / 180)
    default: values.count == 20 ? ColorMatrix(rows: values) : .identity
    }
  }

  var transfer: ColorChange {
    let functions = ["feFuncR", "feFuncG", "feFuncB", "feFuncA"].map { name in element.children.last { $0.name == name }
    }
    let curves = functions.map { $0.map(Self.curve) ?? { $0 } }
    if functions.contains(where: { ["table", "discrete", "gamma"].contains($0?[.type]) }) {
      return .tables(ChannelTables(curves: curves, isLinear: isLinear))
    }
    // Straight lines need no look-ups, and join the matrices around them.
    let intercepts = SIMD4(curves.map { $0(0) })
    return .matrices([ColorMatrix(slopes: SIMD4(curves.map { $0(1) }) - intercepts, intercepts: intercepts)])
  }

  private static func curve(of function: SVGElement) -> (Double) -> Double {
    let table = function.numberList(.tableValues)
    switch function[.type] {
    case "table" where !table.isEmpty:
      return { value in
        let place = value * Double(table.count - 1)
        let index = place.integer(0, table.count - 1)
        return mix(table[index], table[min(index + 1, table.count - 1)], place - Double(index))
      }
    case "discrete" where !table.isEmpty: return { table[($0 * Double(table.count)).integer(0, table.count - 1)] }
    case "linear":
      let slope = function.number(.slope) ?? 1
      let intercept = function.number(.intercept) ?? 0
      return { slope * $0 + intercept }
    case "gamma":
      let amplitude = function.number(.amplitude) ?? 1
      let exponent = function.number(.exponent) ?? 1
      let offset = function.number(.offset) ?? 0
      return { amplitude * pow($0, exponent) + offset }
    default: return { $0 }
    }
  }
}
