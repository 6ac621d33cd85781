import AVFoundation
import CoreHaptics
import CoreLocation
import LocalAuthentication
import MapKit
import Photos
import StoreKit
import SwiftUI
import Testing
import WatchConnectivity
import WidgetKit

@MainActor struct ServiceTests {
  @Test func nothingIsGrantedOrOnSale() throws {
    let journal = Journal()
    let asking = Color.clear.task {
      let mayNotify = try? await UNUserNotificationCenter.current().requestAuthorization(options: .alert)
      let mayFilm = await AVCaptureDevice.requestAccess(for: .video)
      let photos = await PHPhotoLibrary.requestAuthorization(for: .readWrite)
      let products = try? await Product.products(for: ["pro"])
      let places = try? await CLGeocoder().geocodeAddressString("Paris")
      journal.note("\(mayNotify == false) \(!mayFilm) \(photos == .denied) \(products == nil) \(places == nil)")
    }
    try Phone(asking).waitForRest()
    #expect(journal.news() == ["true true true true true"])
    #expect(!CHHapticEngine.capabilitiesForHardware().supportsHaptics)
    #expect(throws: WCError.self) { try WCSession.default.updateApplicationContext([:]) }
  }

  @Test func aMapIsAPlaceholderThatKeepsItsFrame() throws {
    let phone = try Phone(Map().named("map").frame(height: 100))
    #expect(try phone.frame("map").size == CGSize(width: 320, height: 100))
    #expect(phone.warnings.count == 1 && phone.warnings[0].contains("placeholder"))
  }

  /// The sizes are those of Apple's guidelines.
  @Test(arguments: [
    (WidgetFamily.systemSmall, [158, 158]), (.systemMedium, [338, 158]), (.accessoryCircular, [72, 72]),
  ])
  func aWidgetHasItsFamilysSize(family: WidgetFamily, size: [Int]) throws {
    #expect(try Shot(Color.red.previewContext(WidgetPreviewContext(family: family))).size == size)
  }

  @Test func theKeychainKeepsItemsForOnePicture() throws {
    let item: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "ada"]
    func adding(_ more: [CFString: Any]) -> CFDictionary { item.merging(more) { $1 } as CFDictionary }
    func token() -> Data? {
      var found: CFTypeRef?
      SecItemCopyMatching(adding([kSecReturnData: true]), &found)
      return found as? Data
    }
    try Phone(EmptyView()).run {
      #expect(SecItemAdd(adding([kSecValueData: Data([1])]), nil) == errSecSuccess)
      #expect(SecItemAdd(adding([kSecValueData: Data([2])]), nil) == errSecDuplicateItem)
      #expect(SecItemAdd(adding([kSecAttrAccount: "bob"]), nil) == errSecSuccess && token() == Data([1]))
      #expect(SecItemUpdate(item as CFDictionary, [kSecValueData: Data([3])]) == noErr && token() == Data([3]))
      #expect(SecItemDelete(adding([kSecAttrAccount: "bob"])) == noErr && token() == Data([3]))
    }
    try Phone(EmptyView()).run { #expect(SecItemDelete(item as CFDictionary) == errSecItemNotFound) }
  }

  @Test func noFaceIsEnrolled() throws {
    let journal = Journal()
    let asking = Color.clear.task {
      do {
        try await LAContext().evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "To open")
      } catch {
        journal.note("\((error as? LAError)?.code == .biometryNotEnrolled)")
      }
    }
    try Phone(asking).waitForRest()
    #expect(journal.news() == ["true"])
  }
}
