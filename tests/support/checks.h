#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/shared_array.h"

/// Checks that the expression throws a user's Error whose message holds the words.
#define CHECK_REFUSED(expression, words) CHECK_THROWS_WITH_AS(expression, doctest::Contains(words), thetalab::Error)

/// Checks an absolute difference.
#define CHECK_NEAR(actual, expected, tolerance) CHECK_LE(std::abs((actual) - (expected)), tolerance)

namespace thetalab::testing {

/// Tests run in the project's root.
inline Bytes readFile(const std::string& path) {
  std::vector<std::uint8_t> bytes(std::filesystem::file_size(path));
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

inline std::string readText(const std::string& path) {
  const Bytes bytes = readFile(path);
  return {bytes.begin(), bytes.end()};
}

}  // namespace thetalab::testing
