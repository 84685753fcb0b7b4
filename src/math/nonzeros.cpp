#include "math/nonzeros.h"

#include <array>
#include <bit>
#include <cstring>

namespace thetalab {

using namespace simd;

namespace {

/// For each byte, the positions of its set bits, packed into bytes from the lowest.
constexpr auto kPositions = [] {
  std::array<std::uint64_t, 256> table{};
  for (int bits = 0; bits < 256; ++bits) {
    for (int bit = 7; bit >= 0; --bit) {
      if ((bits >> bit & 1) != 0) table[bits] = table[bits] << 8 | bit;
    }
  }
  return table;
}();

constexpr std::uint64_t kEightInEachByte = 0x0808080808080808;

/// Appends the position of each set bit of a byte, plus the number that each byte of `first` holds.
inline std::uint8_t* append(std::uint8_t* list, unsigned bits, std::uint64_t first) {
  const std::uint64_t positions = kPositions[bits] + first;
  std::memcpy(list, &positions, sizeof positions);
  return list + std::popcount(bits);
}

template <class T>
inline unsigned nonzeroBitsOfEight(const T* values) {
  unsigned bits = 0;
#pragma unroll
  for (int i = 0; i < 8; i += kLanes<T>) bits |= bitsOf(load(values + i) != T(0)) << i;
  return bits;
}

template <class T>
void scanRows(const Product<T>& product, Nonzeros& out) {
  const int depth = product.depth;
  for (int row = 0; row < product.rows; ++row) {
    const T* values = product.a + row * product.aRowStep;
    std::uint8_t* list = out.depths[row];
    int k = 0;
    std::uint64_t first = 0;
    for (; k + 8 <= depth; k += 8, first += kEightInEachByte) {
      list = append(list, nonzeroBitsOfEight(values + k), first);
    }
    if (k < depth) list = append(list, nonzeroBitsOfEight(values + k) & ((1U << (depth - k)) - 1), first);
    out.counts[row] = static_cast<int>(list - out.depths[row]);
  }
}

/// A is stored transposed, so a vector spans several of its rows, and each lane gathers the bits of one.
template <class T>
void scanColumns(const Product<T>& product, Nonzeros& out) {
  const int depth = product.depth;
  const int step = product.aDepthStep;
  for (int row = 0; row < product.rows; row += kLanes<T>) {
    std::uint8_t* lists[kLanes<T>];
    for (int lane = 0; lane < kLanes<T>; ++lane) lists[lane] = out.depths[row + lane];
    std::uint64_t first = 0;
    for (int k = 0; k < depth; k += 8, first += kEightInEachByte) {
      const T* values = product.a + row + k * step;
      Mask<T> bits{};
      if (k + 8 <= depth) {
#pragma unroll
        for (int i = 7; i >= 0; --i) bits = bits + bits - (load(values + i * step) != T(0));
      } else {
        for (int i = depth - k - 1; i >= 0; --i) bits = bits + bits - (load(values + i * step) != T(0));
      }
#pragma unroll
      for (int lane = 0; lane < kLanes<T>; ++lane) lists[lane] = append(lists[lane], bits[lane], first);
    }
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      out.counts[row + lane] = static_cast<int>(lists[lane] - out.depths[row + lane]);
    }
  }
}

}  // namespace

template <class T>
void findNonzeros(const Product<T>& product, Nonzeros& out) {
  if (product.aDepthStep == 1) {
    scanRows(product, out);
  } else {
    scanColumns(product, out);
  }
}

template <class T>
float sampleDensity(const Product<T>& product) {
  constexpr int kSamples = 48;
  int found = 0;
  // Multiples of two irrationals, in 16-bit fixed point, cover a rectangle evenly and fall in step with no pattern.
  for (unsigned i = 1; i <= kSamples; ++i) {
    const auto row = static_cast<int>(std::uint64_t{i * 49471U & 0xffffU} * product.rows >> 16);
    const auto k = static_cast<int>(std::uint64_t{i * 37345U & 0xffffU} * product.depth >> 16);
    found += product.a[row * product.aRowStep + k * product.aDepthStep] != 0 ? 1 : 0;
  }
  return static_cast<float>(found) / kSamples;
}

template void findNonzeros(const Product<float>&, Nonzeros&);
template void findNonzeros(const Product<double>&, Nonzeros&);
template float sampleDensity(const Product<float>&);
template float sampleDensity(const Product<double>&);

}  // namespace thetalab
