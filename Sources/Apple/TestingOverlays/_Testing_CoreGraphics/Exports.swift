// The compiler asks for this module wherever a file imports both Testing and CoreGraphics.
@_exported import Testing
