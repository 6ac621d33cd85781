import LaminaRuntime
internal import LaminaText

extension UnitFormats {
  /// Without ICU a text cannot be right, so that ends the picture.
  static var loaded: UnitFormats {
    do {
      return try shared.get()
    } catch {
      Device.current.fail("\(error)")
    }
  }
}

extension Unit {
  /// By the name of a kind of unit, each of Foundation's symbols and ICU's name for it.
  private static let icuNames = [
    "UnitLength":
      "km kilometer,m meter,dm decimeter,cm centimeter,mm millimeter,µm micrometer,nm nanometer,in inch,ft foot,yd yard,mi mile,NM nautical-mile,ly light-year,ua astronomical-unit",
    "UnitMass": "kg kilogram,g gram,mg milligram,µg microgram,oz ounce,lb pound,st stone,t metric-ton,ton ton,ct carat",
    "UnitTemperature": "K kelvin,°C celsius,°F fahrenheit",
    "UnitSpeed": "m/s meter-per-second,km/h kilometer-per-hour,mph mile-per-hour,kn knot",
    "UnitDuration": "hr hour,min minute,m minute,s second,ms millisecond,µs microsecond,ns nanosecond",
    "UnitEnergy": "kJ kilojoule,J joule,kCal kilocalorie,cal calorie,kWh kilowatt-hour",
    "UnitVolume":
      "L liter,dl deciliter,dL deciliter,cL centiliter,mL milliliter,m³ cubic-meter,cm³ cubic-centimeter,tsp teaspoon,tbsp tablespoon,fl oz fluid-ounce,cup cup,pt pint,qt quart,gal gallon",
    "UnitArea":
      "km² square-kilometer,m² square-meter,cm² square-centimeter,in² square-inch,ft² square-foot,mi² square-mile,ac acre,ha hectare",
    "UnitPressure":
      "N/m² pascal,kPa kilopascal,hPa hectopascal,inHg inch-ofhg,bar bar,mbar millibar,mmHg millimeter-ofhg,psi pound-force-per-square-inch",
    "UnitAngle": "° degree,ʹ arc-minute,ʺ arc-second,rad radian,rev revolution",
    "UnitPower": "MW megawatt,kW kilowatt,W watt,mW milliwatt,hp horsepower",
    "UnitFrequency": "GHz gigahertz,MHz megahertz,kHz kilohertz,Hz hertz",
    "UnitAcceleration": "m/s² meter-per-square-second,g g-force",
    "UnitInformationStorage": "B byte,bit bit,kB kilobyte,MB megabyte,GB gigabyte,TB terabyte",
    "UnitElectricCurrent": "A ampere,mA milliampere",
    "UnitElectricPotentialDifference": "V volt",
    "UnitIlluminance": "lx lux",
  ]

  /// Nil for one that ICU does not know.
  var icuName: String? {
    let entries = Self.icuNames["\(type(of: self))"]?.split(separator: ",") ?? []
    return entries.compactMap { $0.wholeMatch(of: /(.+) (\S+)/) }.first { $0.1 == symbol }.map { String($0.2) }
  }
}
