import LaminaRuntime

/// The app's items. Like its container, it starts empty for each picture.
private final class Keychain: DeviceService {
  var items: [CFDictionary] = []

  /// Items of one class that agree in all of these are the same.
  static let primaryKeys = [
    kSecClass, kSecAttrAccount, kSecAttrService, kSecAttrServer, kSecAttrAccessGroup, kSecAttrApplicationTag,
  ]

  static var current: Keychain { Device.current[Keychain.self] }

  func places(matching query: CFDictionary) -> [Int] {
    let keys = (Self.primaryKeys + [kSecAttrLabel, kSecAttrGeneric]).filter { query[$0] != nil }
    return items.indices.filter { items[$0].agrees(with: query, in: keys) }
  }
}

extension CFDictionary {
  fileprivate func agrees(with other: Self, in keys: [String]) -> Bool {
    keys.allSatisfy { self[$0] as? AnyHashable == other[$0] as? AnyHashable }
  }

  /// What a query asks to be given of this item.
  fileprivate func answer(to query: Self) -> AnyObject? {
    let wantsData = query[kSecReturnData] as? Bool == true
    guard query[kSecReturnAttributes] as? Bool == true else {
      return wantsData ? NSData(data: self[kSecValueData] as? Data ?? Data()) : nil
    }
    return NSDictionary(dictionary: filter { wantsData || $0.key != kSecValueData as AnyHashable })
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  guard attributes[kSecClass] != nil else { return errSecParam }
  let keychain = Keychain.current
  guard !keychain.items.contains(where: { $0.agrees(with: attributes, in: Keychain.primaryKeys) }) else {
    return errSecDuplicateItem
  }
  keychain.items.append(attributes)
  result?.pointee = attributes.answer(to: attributes)
  return errSecSuccess
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  let keychain = Keychain.current
  let answers = keychain.places(matching: query).map { keychain.items[$0].answer(to: query) }
  guard let first = answers.first else { return errSecItemNotFound }
  let wantsAll = query[kSecMatchLimit] as? String == kSecMatchLimitAll
  result?.pointee = wantsAll ? NSArray(array: answers.compactMap { $0 }) : first
  return errSecSuccess
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult public func SecItemUpdate(_ query: CFDictionary, _ changes: CFDictionary) -> OSStatus {
  let keychain = Keychain.current
  let places = keychain.places(matching: query)
  for place in places { keychain.items[place].merge(changes) { $1 } }
  return places.isEmpty ? errSecItemNotFound : errSecSuccess
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
  let keychain = Keychain.current
  let places = keychain.places(matching: query)
  for place in places.reversed() { keychain.items.remove(at: place) }
  return places.isEmpty ? errSecItemNotFound : errSecSuccess
}
