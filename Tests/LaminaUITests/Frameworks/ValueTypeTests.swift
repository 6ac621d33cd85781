import CoreLocation
import SwiftUI
import Testing
import UniformTypeIdentifiers
import simd

struct ValueTypeTests {
  /// On WGS 84, a degree of the equator and a quarter of a meridian.
  @Test func distancesAreThoseOfTheEllipsoid() {
    let origin = CLLocation(latitude: 0, longitude: 0)
    #expect(abs(origin.distance(from: CLLocation(latitude: 0, longitude: 1)) - 111_319.49) < 1)
    #expect(abs(origin.distance(from: CLLocation(latitude: 90, longitude: 0)) - 10_001_965.73) < 20)
    #expect(origin.distance(from: origin) == 0)
  }

  @Test(arguments: 0..<10) func aMatrixTimesItsInverseIsOneAndTurnsAgree(seed: Int) {
    var dice = SeededDice(state: UInt64(seed))
    let matrix = simd_double4x4((0..<4).map { _ in SIMD4.random(in: -1...1, using: &dice) })
    let product = matrix * matrix.inverse
    #expect((0..<4).allSatisfy { simd_distance(product[$0], matrix_identity_double4x4[$0]) < 1e-9 })

    let axis = simd_normalize(SIMD3<Double>.random(in: -1...1, using: &dice))
    let point = SIMD3<Double>.random(in: -1...1, using: &dice)
    let angle = Double.random(in: 0...3, using: &dice)
    // Rodrigues' formula.
    let along: SIMD3<Double> = axis * (dot(axis, point) * (1 - cos(angle)))
    let across: SIMD3<Double> = cross(axis, point) * sin(angle)
    #expect(simd_distance(simd_quatd(angle: angle, axis: axis).act(point), point * cos(angle) + across + along) < 1e-9)
  }

  @Test func typesConformAsDeclared() {
    #expect(UTType(filenameExtension: "JPG") == .jpeg && UTType(mimeType: "image/png") == .png)
    #expect(UTType.swiftSource.conforms(to: .text) && !UTType.png.conforms(to: .text))
    #expect(UTType(exportedAs: "example.notes", conformingTo: .json).conforms(to: .data))
  }

  /// CSS Color 4 gives sRGB's red as 0.9175, 0.2003, 0.1386 in Display P3.
  @Test func coloursMoveBetweenSpaces() throws {
    let red = CGColor(red: 1, green: 0, blue: 0, alpha: 1)
    let space = try #require(CGColorSpace(name: CGColorSpace.displayP3))
    let parts = try #require(red.converted(to: space, intent: .defaultIntent, options: nil)?.components)
    #expect(zip(parts, [0.9175, 0.2003, 0.1386, 1]).allSatisfy { abs($0 - $1) < 1e-3 })
  }

  @Test(arguments: [
    ("age > 30 AND name BEGINSWITH[c] 'a'", true), ("age BETWEEN {1, 36} && NOT name == 'Ada'", false),
    ("name IN {'Ada', 'Bo'} OR age = nil", true), ("name LIKE 'A?a' AND age != 36", false),
  ])
  func predicatesReadTheirFormat(format: String, holds: Bool) {
    #expect(NSPredicate(format: format).evaluate(with: ["name": "Ada", "age": 36] as [String: Any]) == holds)
  }

  @Test func aColourComesBackFromAnArchive() throws {
    func copy(_ color: UIColor) throws -> UIColor? {
      let data = try NSKeyedArchiver.archivedData(withRootObject: color, requiringSecureCoding: true)
      return try NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: data)
    }
    let plain = UIColor(red: 0.25, green: 0.5, blue: 1, alpha: 0.75)
    #expect(try copy(plain) == plain)
    let dark = UITraitCollection(userInterfaceStyle: .dark)
    #expect(try copy(.label)?.resolvedColor(with: dark) == UIColor.label.resolvedColor(with: dark))
  }

  @Test func aListIsOneArgumentOfAFormat() {
    #expect(String(format: "%@", [1, 2]) == "(\n    1,\n    2\n)")
  }

  @Test func anUnfairLockIsHeldByOneAtATime() {
    var lock = os_unfair_lock()
    os_unfair_lock_lock(&lock)
    #expect(!os_unfair_lock_trylock(&lock))
    os_unfair_lock_unlock(&lock)
    #expect(os_unfair_lock_trylock(&lock))
    #expect(ProcessInfo() === ProcessInfo.processInfo)
  }

  @Test func aSortDescriptorOrdersRecordsByAKey() {
    let (two, ten) = (NSDictionary(dictionary: ["size": 2]), NSDictionary(dictionary: ["size": 10]))
    #expect(NSSortDescriptor(key: "size", ascending: true).compare(ten, to: two) == .orderedDescending)
  }
}
