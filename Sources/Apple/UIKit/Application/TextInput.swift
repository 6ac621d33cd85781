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
