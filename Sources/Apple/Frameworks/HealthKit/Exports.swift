@_exported import LaminaFoundation
