#include "data/truth_table.h"

#include "base/rng.h"
#include "support/checks.h"

using namespace thetalab;

namespace {

/// The targets, row after row.
std::string targetsOf(const GivenRows& table) {
  std::string out;
  for (const double target : table.train.y.doubles()) out += concat(target);
  return out;
}

std::string tableOf(std::string_view text, int leastInputs = 1) { return targetsOf(truthTableOf(text, leastInputs)); }

void checkAll(std::initializer_list<std::string_view> spellings, std::string_view targets) {
  for (const std::string_view text : spellings) {
    CAPTURE(text);
    CHECK(tableOf(text) == targets);
  }
}

}  // namespace

TEST_CASE("the usual spellings give the usual tables") {
  checkAll({"x1 and x2", "A AND B", "a&&b", "x₁ ∧ x₂", "p*q", "xy", "x_1 x_2", "(a)(b)", "y = a·b", "x1x2;"}, "0001");
  checkAll({"a or b", "a || b", "a+b", "p ∨ q", "not(!a & ~b)"}, "0111");
  checkAll({"x1 xor x2", "a^b", "a != b", "a ⊕ b", "a'b + ab'", "¬a b or a not b"}, "0110");
  checkAll({"a xnor b", "a == b", "a <-> b", "a iff b"}, "1001");
  checkAll({"a nand b", "(ab)'"}, "1110");
  checkAll({"a nor b"}, "1000");
  checkAll({"a -> b", "p implies q", "a => b"}, "1101");
  checkAll({"1", "true", "a or not a", "!0"}, "11");
}

TEST_CASE("operators bind as in textbooks") {
  CHECK(tableOf("a or b and c") == "00011111");
  CHECK(tableOf("a or b xor c") == "01101111");
  CHECK(tableOf("not a and b") == "0100");
  CHECK(tableOf("a -> b -> c") == "11111101");
}

TEST_CASE("several expressions give several outputs, over as many inputs as are needed") {
  CHECK(tableOf("sum = a xor b\ncarry = a and b\n") == "00101001");
  CHECK(tableOf("x1", 2) == "0011");
  CHECK(truthTableOf("x8", 1).train.rows() == 256);
  CHECK(isTruthTable(truthTableOf("x8", 1)));
}

TEST_CASE("an unreadable expression is refused with its place") {
  CHECK_REFUSED(tableOf("x₁ ∧ x9"), "At character 6: the inputs are x1 to x8");
  CHECK_REFUSED(tableOf("a adn b"), "\"adn\" is not known");
  CHECK_REFUSED(tableOf("(a or b"), "ends where it needs a closing bracket");
  CHECK_REFUSED(tableOf("a or or b"), "At character 6: expected an input");
  CHECK_REFUSED(tableOf("a and x"), "a and x both name input 1");
  CHECK_REFUSED(tableOf(" "), "Type an expression");
  CHECK_REFUSED(tableOf(std::string(5000, '(')), "nested too deeply");
}

TEST_CASE("fuzz: any text gives a table or a refusal") {
  const std::string_view pieces[] = {"a",   "x",  "2", "_", " ", "(", ")",    "'",
                                     "not", "or", "=", ">", ",", "∧", "\xe2", {"\0", 1}};
  Rng rng(5);
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text;
    for (int count = rng.below(7); count > 0; --count) text += pieces[rng.below(std::size(pieces))];
    try {
      const GivenRows table = truthTableOf(text, 1);
      CHECK(isTruthTable(table));
    } catch (const Error& refusal) {
      CHECK(!std::string_view(refusal.what()).empty());
    }
  }
}

TEST_CASE("resizing and flipping keep the other targets") {
  const GivenRows table = truthTableOf("a xor b", 1);
  CHECK(targetsOf(resizedTruthTable(table, 3, 1)) == "00111100");
  CHECK(targetsOf(resizedTruthTable(resizedTruthTable(table, 8, 3), 2, 1)) == "0110");
  CHECK(targetsOf(resizedTruthTable({}, 1, 2)) == "0000");
  CHECK(targetsOf(withTargetFlipped(table, 3, 0)) == "0111");
  CHECK_REFUSED(resizedTruthTable(table, 9, 1), "from 1 to 8 inputs");
  CHECK_FALSE(isTruthTable(GivenRows{{table.train.x.slice(0, 3), table.train.y.slice(0, 3)}}));
}

TEST_CASE("a gate's name alone is that gate on every input, and a table of gates is named back") {
  CHECK(tableOf(" XNOR ") == "1001");
  CHECK(tableOf("nor", 3) == "10000000");
  CHECK(expressionsOf(truthTableOf("a != b, !(a | b)", 2)) == "x1 xor x2, x1 nor x2");
  CHECK(expressionsOf(truthTableOf("!a | !b | !c", 3)) == "not (x1 and x2 and x3)");
  CHECK(expressionsOf(truthTableOf("a & b, a & !b", 2)).empty());
}
