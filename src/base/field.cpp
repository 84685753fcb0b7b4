#include "base/field.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.h"

namespace thetalab {
namespace {

const Json* unlessNull(const Json& value) { return value.is_null() ? nullptr : &value; }

std::string quotedBriefly(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return text.size() <= kLongest ? concat("\"", text, "\"") : "that text";
}

/// The index of the first element that is not finite, or the matrix's size.
template <class T>
std::size_t firstNonFinite(const Matrix& matrix) {
  const T* first = matrix.stored<T>();
  return std::find_if(first, first + matrix.size(), [](T value) { return !std::isfinite(value); }) - first;
}

}  // namespace

Field::Field(const Packet& packet, std::string name)
    : packet_(&packet), value_(unlessNull(packet.head())), path_(std::move(name)), isRoot_(true) {}

Field::Field(const Field& parent, const Json* value, std::string path)
    : packet_(parent.packet_), value_(value), path_(std::move(path)), isRoot_(false) {}

void Field::reject(std::string_view complaint) const { fail(path_, " ", complaint); }

const Json& Field::present() const {
  if (value_ == nullptr) reject("is missing.");
  return *value_;
}

Field Field::operator[](std::string_view key) const {
  std::string path = isRoot_ ? std::string(key) : concat(path_, ".", key);
  if (value_ == nullptr) return {*this, nullptr, std::move(path)};
  if (!value_->is_object()) reject("must be an object.");
  const auto member = value_->find(key);
  return {*this, member == value_->end() ? nullptr : unlessNull(*member), std::move(path)};
}

bool Field::isText() const { return value_ != nullptr && value_->is_string(); }
bool Field::isNumber() const { return value_ != nullptr && value_->is_number(); }
bool Field::isObject() const { return value_ != nullptr && value_->is_object(); }

std::vector<std::string> Field::keys() const {
  if (!present().is_object()) reject("must be an object.");
  std::vector<std::string> out;
  for (auto member = value_->begin(); member != value_->end(); ++member) out.push_back(member.key());
  return out;
}

void Field::allowOnly(std::initializer_list<std::string_view> allowed) const {
  for (const std::string& key : keys()) {
    if (std::ranges::contains(allowed, key)) continue;
    reject(concat("has no field ", quotedBriefly(key), ". It takes ", joined({allowed.begin(), allowed.end()}, ", "),
                  "."));
  }
}

double Field::number(double low, double high) const {
  if (!present().is_number()) reject("must be a number.");
  const auto value = value_->get<double>();
  if (value >= low && value <= high) return value;
  const auto spelled = [](double bound) {
    return bound == std::floor(bound) && std::abs(bound) < 1e16 ? grouped(std::llround(bound)) : shortest(bound);
  };
  const std::string range =
      high == kHuge ? concat("at least ", spelled(low)) : concat("from ", spelled(low), " to ", spelled(high));
  reject(concat("must be ", range, ", not ", spelled(value), "."));
}

std::int64_t Field::count(std::int64_t low, std::int64_t high) const {
  const double value = number(static_cast<double>(low), static_cast<double>(high));
  if (value != std::floor(value)) reject(concat("must be a whole number, not ", value, "."));
  return static_cast<std::int64_t>(value);
}

int Field::integer(int low, int high) const { return static_cast<int>(count(low, high)); }

bool Field::boolean() const {
  if (!present().is_boolean()) reject("must be true or false.");
  return value_->get<bool>();
}

std::string Field::text(std::size_t maxBytes) const {
  if (!present().is_string()) reject("must be text.");
  const auto& value = value_->get_ref<const std::string&>();
  if (value.size() > maxBytes)
    reject(concat("is longer than ", counted(static_cast<std::int64_t>(maxBytes), "byte"), "."));
  return value;
}

std::vector<Field> Field::items(std::size_t maxCount) const {
  if (!present().is_array()) reject("must be a list.");
  if (value_->size() > maxCount) reject(concat("has ", value_->size(), " entries; the limit is ", maxCount, "."));
  std::vector<Field> out;
  out.reserve(value_->size());
  for (const Json& item : *value_) out.push_back({*this, unlessNull(item), concat(path_, "[", out.size(), "]")});
  return out;
}

std::vector<std::string> Field::texts() const {
  std::vector<std::string> out;
  for (const Field& item : items()) out.push_back(item.text());
  return out;
}

std::size_t Field::choose(std::span<const Name> names) const {
  const std::string id = text();
  std::vector<std::string> ids;
  for (const Name& name : names) {
    if (name.id == id) return ids.size();
    ids.emplace_back(name.id);
  }
  reject(concat("cannot be ", quotedBriefly(id), ". Choose from ", joined(ids, ", "), "."));
}

const Bytes& Field::blob(std::string_view key) const {
  const auto& blobs = packet_->blobs();
  return blobs[(*this)[key].integer(0, static_cast<int>(blobs.size()) - 1)];
}

Bytes Field::bytes() const {
  if (!present().contains("$bytes")) reject("must be bytes, such as a Uint8Array.");
  return blob("$bytes");
}

Matrix Field::blobMatrix() const {
  const Field& self = *this;
  Matrix out(self["rows"].integer(), self["columns"].integer(), self["element"].choice<Element>(), blob("$matrix"));
  if (out.element() == Element::Pixel) return out;
  const std::size_t bad = out.element() == Element::Float ? firstNonFinite<float>(out) : firstNonFinite<double>(out);
  if (bad < out.size()) fail(path_, "[", bad / out.columns(), "][", bad % out.columns(), "] must be a finite number.");
  return out;
}

void Field::appendNumbers(std::vector<double>& out) const {
  if (!present().is_array()) reject("must be a list of numbers.");
  for (std::size_t i = 0; i < value_->size(); ++i) {
    const Json& item = (*value_)[i];
    if (!item.is_number()) fail(path_, "[", i, "] must be a finite number.");
    out.push_back(item.get<double>());
  }
}

Matrix Field::matrix() const {
  if (present().contains("$matrix")) return blobMatrix();
  std::vector<double> values;
  std::size_t columns = 0;
  const std::vector<Field> rows = items();
  for (const Field& row : rows) {
    const std::size_t before = values.size();
    row.appendNumbers(values);
    const std::size_t length = values.size() - before;
    if (&row == rows.data()) columns = length;
    if (length != columns) row.reject(concat("has ", length, " numbers, but the first row has ", columns, "."));
  }
  return {static_cast<int>(rows.size()), static_cast<int>(columns), std::move(values)};
}

SharedArray<double> Field::numbers() const {
  if (present().contains("$matrix")) {
    const Matrix matrix = blobMatrix();
    if (matrix.rows() != 1) reject("must be one list of numbers, not several.");
    return matrix.doubles();
  }
  std::vector<double> out;
  appendNumbers(out);
  return out;
}

Packet Field::packet() const { return value_ == nullptr ? Packet() : Packet(*value_, packet_->blobs()); }

}  // namespace thetalab
