@_exported import LaminaCodecs
@_exported import LaminaGeometry
@_exported import LaminaImport
@_exported import LaminaLayers
@_exported import LaminaPaint
@_exported import LaminaRaster
@_exported import LaminaSupport
@_exported import LaminaText
