// A keyboard does not show in a picture.

public enum UIKeyboardType: Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, namePhonePad
  case emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad, alphabet
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

public enum UITextContentType: Sendable {
  case name, givenName, familyName, nickname, organizationName, jobTitle
  case username, password, newPassword, oneTimeCode, creditCardNumber, emailAddress, telephoneNumber
  case location, fullStreetAddress, streetAddressLine1, addressCity, addressState, postalCode, countryName
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

public enum UITextAutocapitalizationType: Sendable { case none, words, sentences, allCharacters }
public enum UITextAutocorrectionType: Sendable { case `default`, no, yes }
public typealias UITextSpellCheckingType = UITextAutocorrectionType
public typealias UITextSmartQuotesType = UITextAutocorrectionType
public typealias UITextSmartDashesType = UITextAutocorrectionType
public typealias UITextSmartInsertDeleteType = UITextAutocorrectionType
public enum UIKeyboardAppearance: Sendable { case `default`, dark, light }
public enum UIReturnKeyType: Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

public struct _KeyboardSettings {
  var type = UIKeyboardType.default
  var appearance = UIKeyboardAppearance.default
  var returnKey = UIReturnKeyType.default
  var capitalization = UITextAutocapitalizationType.sentences
  var correction = UITextAutocorrectionType.default
  var spellChecking = UITextSpellCheckingType.default
  var smartQuotes = UITextSmartQuotesType.default
  var smartDashes = UITextSmartDashesType.default
  var smartSpaces = UITextSmartInsertDeleteType.default
  var content: UITextContentType?
  var enablesReturnKey = false
  var view, accessory: UIView?
}

@MainActor @preconcurrency public protocol UITextInputTraits: AnyObject {
  var _keyboard: _KeyboardSettings { get set }
}

extension UITextInputTraits {
  public var keyboardType: UIKeyboardType {
    get { _keyboard.type }
    set { _keyboard.type = newValue }
  }

  public var keyboardAppearance: UIKeyboardAppearance {
    get { _keyboard.appearance }
    set { _keyboard.appearance = newValue }
  }

  public var returnKeyType: UIReturnKeyType {
    get { _keyboard.returnKey }
    set { _keyboard.returnKey = newValue }
  }

  public var autocapitalizationType: UITextAutocapitalizationType {
    get { _keyboard.capitalization }
    set { _keyboard.capitalization = newValue }
  }

  public var autocorrectionType: UITextAutocorrectionType {
    get { _keyboard.correction }
    set { _keyboard.correction = newValue }
  }

  public var spellCheckingType: UITextSpellCheckingType {
    get { _keyboard.spellChecking }
    set { _keyboard.spellChecking = newValue }
  }

  public var smartQuotesType: UITextSmartQuotesType {
    get { _keyboard.smartQuotes }
    set { _keyboard.smartQuotes = newValue }
  }

  public var smartDashesType: UITextSmartDashesType {
    get { _keyboard.smartDashes }
    set { _keyboard.smartDashes = newValue }
  }

  public var smartInsertDeleteType: UITextSmartInsertDeleteType {
    get { _keyboard.smartSpaces }
    set { _keyboard.smartSpaces = newValue }
  }

  public var textContentType: UITextContentType? {
    get { _keyboard.content }
    set { _keyboard.content = newValue }
  }

  public var enablesReturnKeyAutomatically: Bool {
    get { _keyboard.enablesReturnKey }
    set { _keyboard.enablesReturnKey = newValue }
  }

  public var inputView: UIView? {
    get { _keyboard.view }
    set { _keyboard.view = newValue }
  }

  public var inputAccessoryView: UIView? {
    get { _keyboard.accessory }
    set { _keyboard.accessory = newValue }
  }
}
