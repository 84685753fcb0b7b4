#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace thetalab {

/// An immutable array that copies in constant time, so that undo entries, packets and data sets share their bulk.
template <class T>
class SharedArray {
 public:
  SharedArray() = default;
  SharedArray(std::vector<T> values) {  // NOLINT(google-explicit-constructor): a vector is frozen by assigning it
    auto owned = std::make_shared<const std::vector<T>>(std::move(values));
    view_ = *owned;
    owner_ = std::move(owned);
  }
  /// A view into memory that `owner` keeps alive.
  SharedArray(std::shared_ptr<const void> owner, std::span<const T> view) : owner_(std::move(owner)), view_(view) {}

  const T* data() const { return view_.data(); }
  std::size_t size() const { return view_.size(); }
  bool empty() const { return view_.empty(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }
  const T& operator[](std::size_t index) const { return view_[index]; }
  std::span<const T> span() const { return view_; }
  std::vector<T> copy() const { return {begin(), end()}; }

  SharedArray slice(std::size_t first, std::size_t count) const { return {owner_, view_.subspan(first, count)}; }

  /// The same memory as another element type. It must be aligned for that type.
  template <class U>
  SharedArray<U> as() const {
    return {owner_, {reinterpret_cast<const U*>(data()), view_.size_bytes() / sizeof(U)}};
  }

  /// Identity, not contents: true for copies of one array. It takes constant time, which makes it a cache key.
  bool operator==(const SharedArray& other) const { return data() == other.data() && size() == other.size(); }

 private:
  std::shared_ptr<const void> owner_;
  std::span<const T> view_;
};

using Bytes = SharedArray<std::uint8_t>;

inline std::string_view textOf(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace thetalab
