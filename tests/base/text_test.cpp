#include "base/text.h"

#include "support/checks.h"

using namespace thetalab;

TEST_CASE("numbers are written for people") {
  CHECK(shortest(0.1) == "0.1");
  CHECK(shortest(1.764052345967664) == "1.764052345967664");
  CHECK(fixed(-0.0004, 3) == "0.000");
  CHECK(fixed(-0.0006, 3) == "-0.001");
  CHECK(significant(4.5397868e-5, 3) == "4.54e-5");
  CHECK(significant(2.5e12, 3) == "2.5e12");
  CHECK(grouped(750100) == "750,100");
  CHECK(grouped(-100) == "-100");
  CHECK(percent(0.9752, 2) == "97.52%");
  CHECK(counted(1, "unit") == "1 unit");
  CHECK(counted(5000, "entry", "entries") == "5,000 entries");
  CHECK(concat("Θ", layerMark(12), subscript(30), ' ', 0.5) == "Θ⁽¹²⁾₃₀ 0.5");
}

TEST_CASE("a number is read only when it fills the text and is finite") {
  CHECK(parseNumber(" −1.5e−2 ") == -0.015);
  CHECK(parseNumber("+.5") == 0.5);
  for (const char* bad : {"", "1,5", "3 x", "nan", "inf", "1e999", "--1"}) CHECK_FALSE(parseNumber(bad));
}
