// The most arithmetic that one core can do in wasm SIMD: independent multiplications and additions, in registers.
#include <emscripten.h>

#include "math/simd.h"

using namespace thetalab::simd;

/// Does 48 floating-point operations a round. The arguments and result keep the compiler from skipping them.
extern "C" EMSCRIPTEN_KEEPALIVE float spin(int rounds, float one) {
  constexpr int kChains = 6;
  Vec<float> products[kChains];
  Vec<float> sums[kChains];
  for (int i = 0; i < kChains; ++i) products[i] = sums[i] = Vec<float>{1, 2, 3, 4} * (one + i);
  for (int round = 0; round < rounds; ++round) {
    for (int i = 0; i < kChains; ++i) {
      products[i] *= one;
      sums[i] += one;
    }
  }
  Vec<float> total{};
  for (int i = 0; i < kChains; ++i) total += products[i] + sums[i];
  return sumAcross(total)[0];
}
