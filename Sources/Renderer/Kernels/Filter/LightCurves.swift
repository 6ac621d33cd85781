import LaminaKernelInterface

// sRGB's curves. A root takes the sharp bend out of each power, and a least-squares quartic then follows it to a
// thirtieth of a level.

@inline(__always) func linearLight(_ value: Floats) -> Floats {
  let base = (value + 0.055) * Float(1 / 1.055)
  // The power 2.4 is the square, times the root to the power 0.8.
  let root = base.root
  var sum: Floats = root * -0.0868023 + 0.3208133
  sum = sum * root - 0.5388573
  sum = sum * root + 1.2608096
  sum = sum * root + 0.0440368
  return (value < 0.04045).choose(value * Float(1 / 12.92), else: base * base * sum)
}

@inline(__always) func encodedLight(_ light: Floats) -> Floats {
  let fourthRoot = light.root.root
  var sum: Floats = fourthRoot * 0.0788654 - 0.3293974
  sum = sum * fourthRoot + 1.1173714
  sum = sum * fourthRoot + 0.1980310
  sum = sum * fourthRoot - 0.0648704
  return (light < 0.0031308).choose(light * 12.92, else: sum)
}
