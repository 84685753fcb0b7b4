// For a whole number above 2⁵³, libc++'s `to_chars` calls a routine with 100 kB of tables that do not compress. The
// linker puts this in its place in each program (`programs.cmake`), and printf gives the same digits.
#include <charconv>
#include <cstdint>
#include <cstdio>

std::to_chars_result writeFixed(char* first, char* last, double value,
                                std::uint32_t decimals) __asm__("__wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj");

std::to_chars_result writeFixed(char* first, char* last, double value, std::uint32_t decimals) {
  const int length = std::snprintf(first, last - first, "%.*f", static_cast<int>(decimals), value);
  if (length >= last - first) return {last, std::errc::value_too_large};
  return {first + length, std::errc()};
}
