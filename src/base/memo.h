#pragma once

#include <optional>
#include <tuple>
#include <utility>

namespace thetalab {

/// Remembers one value until the keys that it was computed from change, so that it is cheap and never stale.
template <class Value, class... Keys>
class Memo {
 public:
  template <class Compute>
  const Value& get(const Keys&... keys, Compute compute) {
    if (!keys_ || *keys_ != std::tie(keys...)) {
      keys_.reset();
      value_.reset();  // frees the old value before the new one is made
      value_.emplace(compute());
      keys_.emplace(keys...);
    }
    return *value_;
  }

 private:
  std::optional<std::tuple<Keys...>> keys_;
  std::optional<Value> value_;
};

}  // namespace thetalab
