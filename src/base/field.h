#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "base/packet.h"

namespace thetalab {

/// Reads a value of a packet that nobody has vouched for. Each reader checks type and range, and otherwise throws an
/// Error that names the value by its path, such as "network.layers[0].dense". The packet must outlive the field.
class Field {
 public:
  /// `name` is how messages call the whole packet.
  explicit Field(const Packet& packet, std::string name = "The value");
  explicit Field(Packet&&, std::string = {}) = delete;

  /// A member of an object. A missing or null one gives a field that is false, as do all of its own members.
  Field operator[](std::string_view key) const;
  explicit operator bool() const { return value_ != nullptr; }

  bool isText() const;
  bool isNumber() const;
  bool isObject() const;
  /// Throws on a member that is not listed, so that a misspelt setting is never ignored.
  void allowOnly(std::initializer_list<std::string_view> keys) const;
  std::vector<std::string> keys() const;

  double number(double low = -kHuge, double high = kHuge) const;
  /// A whole number that may not fit an int, up to 2⁵³.
  std::int64_t count(std::int64_t low = 0, std::int64_t high = std::int64_t{1} << 53) const;
  int integer(int low = 0, int high = std::numeric_limits<int>::max()) const;
  bool boolean() const;
  std::string text(std::size_t maxBytes = std::string::npos) const;
  std::vector<Field> items(std::size_t maxCount = std::string::npos) const;
  std::vector<std::string> texts() const;
  Bytes bytes() const;
  /// A blob matrix, or equally long arrays of numbers in an array. Every number is finite.
  Matrix matrix() const;
  /// An array of finite numbers, or a blob matrix of one row.
  SharedArray<double> numbers() const;
  /// This value as a packet of its own.
  Packet packet() const;

  template <class Enum>
  Enum choice() const {
    return static_cast<Enum>(choose(namesOf(Enum{})));
  }

  /// Throws "<path> <complaint>", as in `field.reject("must be even.")`.
  [[noreturn]] void reject(std::string_view complaint) const;

 private:
  static constexpr double kHuge = std::numeric_limits<double>::max();

  Field(const Field& parent, const Json* value, std::string path);
  const Json& present() const;
  std::size_t choose(std::span<const Name> names) const;
  const Bytes& blob(std::string_view key) const;
  Matrix blobMatrix() const;
  void appendNumbers(std::vector<double>& out) const;

  const Packet* packet_;
  const Json* value_;
  std::string path_;
  bool isRoot_;
};

}  // namespace thetalab
