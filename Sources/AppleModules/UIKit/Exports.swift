@_exported import LaminaUI
