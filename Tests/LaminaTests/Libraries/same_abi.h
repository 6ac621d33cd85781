// Lets a Swift type, as Swift prints it, stand as a C++ type, and tells whether two types are passed alike.
#include <cstddef>
#include <cstdint>
#include <type_traits>

using Int8 = int8_t;
using UInt8 = uint8_t;
using UInt16 = uint16_t;
using Int32 = int32_t;
using UInt32 = uint32_t;
using Int = intptr_t;
using UInt = uintptr_t;
using Float = float;
using Double = double;
using UnsafeRawPointer = const void *;
using UnsafeMutableRawPointer = void *;
template <class T> using Optional = T;
template <class T> using UnsafePointer = const T *;
template <class T> using UnsafeMutablePointer = T *;

template <class C, class Swift> struct same;

template <class C, class Swift> constexpr bool same_pointee() {
  // A raw pointer claims nothing about what it points to, and bytes are bytes whatever their sign.
  if constexpr (std::is_void_v<Swift>) return true;
  else if constexpr (std::is_void_v<C>) return false;
  else if constexpr (std::is_integral_v<C> && std::is_integral_v<Swift> && sizeof(C) == 1) return sizeof(Swift) == 1;
  else return same<C, Swift>::value;
}

template <class C, class Swift> constexpr bool same_value() {
  if constexpr (std::is_enum_v<C>) return std::is_integral_v<Swift> && sizeof(C) == sizeof(Swift);
  else if constexpr (std::is_integral_v<C> && std::is_integral_v<Swift>)
    return sizeof(C) == sizeof(Swift) && std::is_signed_v<C> == std::is_signed_v<Swift>;
  else return std::is_same_v<C, Swift>;
}

template <class C, class Swift> struct same : std::bool_constant<same_value<C, Swift>()> {};

template <class C, class Swift>
struct same<C *, Swift *> : std::bool_constant<same_pointee<std::remove_cv_t<C>, std::remove_cv_t<Swift>>()> {};

template <class CResult, class... C, class SwiftResult, class... Swift>
struct same<CResult (*)(C...), SwiftResult (*)(Swift...)> {
  static constexpr bool value = [] {
    if constexpr (sizeof...(C) != sizeof...(Swift)) return false;
    else return (same<CResult, SwiftResult>::value && ... && same<C, Swift>::value);
  }();
};
