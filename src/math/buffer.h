// Memory for the kernels, and views of it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>

#include "math/simd.h"

namespace thetalab {

/// Zeroed numbers that start on a cache line. A kernel may read or write up to `kSlack` past the end.
template <class T>
class Buffer {
 public:
  static constexpr int kSlack = 32;

  Buffer() = default;
  explicit Buffer(std::size_t size)
      : data_(static_cast<T*>(::operator new((size + kSlack) * sizeof(T), kCacheLine))), size_(size) {
    std::fill_n(data(), size + kSlack, T{});
  }

  T* data() { return data_.get(); }
  const T* data() const { return data_.get(); }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  static constexpr std::align_val_t kCacheLine{64};
  struct Free {
    void operator()(T* memory) const { ::operator delete(memory, kCacheLine); }
  };

  std::unique_ptr<T, Free> data_;
  std::size_t size_ = 0;
};

/// Rows of a matrix that lie `stride` numbers apart. Sizes are passed beside it.
template <class T>
struct Rows {
  T* data = nullptr;
  int stride = 0;

  T* operator[](int row) const { return data + row * stride; }
  Rows from(int row, int column = 0) const { return {data + row * stride + column, stride}; }
  Rows<const T> view() const { return {data, stride}; }
};

/// Vector by vector, so up to a vector's worth past `count` is written too. For the short rows of a network this is
/// several times quicker than wasm's bulk memory instructions, which leave the module.
template <class T>
[[clang::no_builtin]] inline void copyVectors(const T* from, int count, T* to) {
  for (int i = 0; i < count; i += simd::kLanes<T>) simd::store(to + i, simd::load(from + i));
}

template <class T>
[[clang::no_builtin]] inline void zeroVectors(T* to, int count) {
  for (int i = 0; i < count; i += simd::kLanes<T>) simd::store(to + i, simd::Vec<T>{});
}

template <class T>
inline void addVectors(const T* from, int count, T* to) {
  for (int i = 0; i < count; i += simd::kLanes<T>) simd::store(to + i, simd::load(to + i) + simd::load(from + i));
}

template <class T>
inline void multiplyVectors(const T* a, const T* b, int count, T* to) {
  for (int i = 0; i < count; i += simd::kLanes<T>) simd::store(to + i, simd::load(a + i) * simd::load(b + i));
}

}  // namespace thetalab
