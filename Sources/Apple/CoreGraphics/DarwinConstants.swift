// swift-format-ignore-file: AlwaysUseLowerCamelCase
// Programs get these from Darwin's C headers.

public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let HUGE = Float.greatestFiniteMagnitude
public let MAXFLOAT = HUGE
