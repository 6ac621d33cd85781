// There is no sound, no camera and no decoder, and the user allows no recording.

@_exported import UIKit
