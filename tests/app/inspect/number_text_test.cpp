#include "app/inspect/number_text.h"

#include "app/inspect/typed_edits.h"
#include "base/rng.h"
#include "bench.h"

using namespace thetalab;
using namespace thetalab::app;

namespace {

using Numbers = std::vector<std::vector<double>>;

Numbers read(std::string_view text, int expected) {
  Numbers numbers;
  for (const auto& row : readNumbers(text, expected).rows) {
    numbers.emplace_back();
    for (const TypedNumber& number : row) numbers.back().push_back(number.value);
  }
  return numbers;
}

constexpr const char* kSameMatrix[] = {
    "np.array([[1.5, -2, 3e-2], [4, 0.5, -6.25]])",
    "W1 = np.array([\n    [1.5, -2.0, 0.03],  # unit 1\n    [4.0, 0.5, -6.25],\n])",
    "array([[ 1.5 , -2.  ,\n         0.03],\n       [ 4.  ,  0.5 , -6.25]], dtype=float32)",
    "[[ 1.50e+00 -2.00e+00\n   3.00e-02]\n [ 4.00e+00  5.00e-01 -6.25e+00]]",
    "[[np.float64(1.5), np.float64(-2.0), np.float64(0.03)], [np.float64(4.0), np.float64(0.5), np.float64(-6.25)]]",
    "Parameter containing:\ntensor([[ 1.5000, -2.0000,  0.0300],\n        [ 4.0000,  0.5000, -6.2500]], "
    "requires_grad=True)",
    "Theta1 = [1.5 -2 .03; 4 .5 -6.25];",
    "[1.5, -2, ...\n 0.03\n 4, 0.5, -6.25]  % two units",
    ">> Theta1\nTheta1 =\n\n Columns 1 and 2:\n\n   1.5000  -2.0000\n   4.0000   0.5000\n\n Column 3:\n\n   0.0300\n  "
    "-6.2500\n",
    "ans =\n\n   1.0e-02  *\n\n Columns 1 through 2\n\n  150 -200\n 400 50\n\n Column 3\n\n 3\n -625\n",
    "# name: Theta1\n# rows: 2\n# columns: 3\n 1.5 -2 0.03\n 4 0.5 -6.25\n",
    "1.5\t-2\t0.03\r\n4\t0.5\t-6.25\r\n",
    "\tbias\tx1\tx2\nh1\t1,5\t−2\t3,00E-02\nh2\t4\t0,5\t-6,25",
    "1.5,-2,0.03\n\n4,0.5,-6.25",
    "1,5;-2;0,03\n4;0,5;-6,25",
    "\"1,5\",\"-2\",\"0,03\"\n\"4\",\"0,5\",\"-6,25\"",
    "1,5 -2 0,03; 4 0,5 -6,25",
};

}  // namespace

TEST_CASE("one matrix reads the same however it was printed") {
  for (const std::string text : kSameMatrix) {
    CAPTURE(text);
    CHECK(read(text, 6) == Numbers{{1.5, -2, 0.03}, {4, 0.5, -6.25}});
  }
}

TEST_CASE("a comma between digits is read by the count that is wanted") {
  CHECK(read("1,2\n3,4", 4) == Numbers{{1, 2}, {3, 4}});
  CHECK(read("1,2\n3,4", 2) == Numbers{{1.2}, {3.4}});
  CHECK(read("[1,2;3,4]", 2) == Numbers{{1, 2}, {3, 4}});
  CHECK(read("1,2\t3,4", 4) == Numbers{{1.2, 3.4}});
}

TEST_CASE("what cannot be a matrix is refused with its cause") {
  CHECK_REFUSED(read("[[0.1 0.2 ... 0.3]\n [0.1 0.2 ... 0.3]]", 6), "abbreviated");
  CHECK_REFUSED(read("array([[1, 2],\n ...,\n [3, 4]], shape=(25, 2))", 4), "abbreviated");
  CHECK_REFUSED(read("1 2\n…\n3 4", 4), "abbreviated");
  CHECK_REFUSED(read("[1 NaN]", 2), "not a finite number");
  CHECK_REFUSED(read("1 1e999", 2), "“1e999” is not a number");
  CHECK_REFUSED(read("1 - 2", 2), "“-” is not a number");
  CHECK_REFUSED(read("1 2 * 3", 3), "“*” is not a number");
  const testing::InspectionBench bench("learn-xor");
  const State& state = bench.state;
  const auto blocks = parameterBlocks(state, state.document.weights);
  CHECK_REFUSED(withPasted(state, blocks[0], "1 2 3\n4 5\n6 7 8"), "Row 2 has 2 numbers, but row 1 has 3");
  CHECK_REFUSED(withPasted(state, blocks[0], "1 2 3\n4 5 6"),
                "Θ⁽¹⁾ is 3 × 3, but this is 2 × 3. That is the shape of W");
  CHECK_REFUSED(withPasted(state, blocks[0], "1 2\n3 4\n5 6"), "first column must be the biases");
  CHECK_REFUSED(withPasted(state, blocks[0], "hello"), "no numbers");
  CHECK(withPasted(state, blocks[1], "[9 1\n 2 3]")[12] == 9);
  const testing::InspectionBench other("xnor");
  CHECK_REFUSED(withPasted(other.state, parameterBlocks(other.state, other.state.document.weights)[0], "1 2\n3 4\n5 6"),
                "looks transposed");
}

TEST_CASE("Θ is [b | Wᵀ], and every copy pastes back to the bit") {
  testing::InspectionBench bench("backprop-homework");
  const State& state = bench.state;
  const NumberBlock theta = parameterBlocks(state, state.document.weights)[0];
  CHECK(writeNumbers(theta, Dialect::NumPy) == "Theta1 = np.array([[0.1, 0.1, 0.4],\n  [-0.1, -0.2, 0.3]])");
  CHECK(writeNumbers(theta, Dialect::Octave) == "Theta1 = [0.1, 0.1, 0.4;\n  -0.1, -0.2, 0.3];");
  CHECK(writeNumbers(theta, Dialect::Spreadsheet) == "0.1\t0.1\t0.4\n-0.1\t-0.2\t0.3");
  Rng rng(2);
  for (int round = 0; round < 60; ++round) {
    bench.state.view.preferences.thetaNotation = round % 2 == 0;
    std::vector<double> weights(state.layout.count);
    for (double& weight : weights)
      weight = std::ldexp((rng.below(2001) - 1000.0) / (round % 5 == 0 ? 1 : 7), 20 - static_cast<int>(rng.below(70)));
    for (const NumberBlock& block : parameterBlocks(state, weights)) {
      NumberBlock pasted = block;
      pasted.values = withPasted(state, block, writeNumbers(block, static_cast<Dialect>(round % 3)));
      CHECK(writeNumbers(pasted, Dialect::Octave) == writeNumbers(block, Dialect::Octave));
    }
  }
}

TEST_CASE("mangled text gives finite numbers or a sentence") {
  constexpr const char* kPieces[] = {"[",       "]",     "(",  ")", ";",    ",",    ".",  "...",
                                     "\n",      "\t",    " ",  "-", "e",    "e308", "*",  "=",
                                     "Columns", "dtype", "z(", "9", "\xff", "#",    "\"", "1e300 *"};
  Rng rng(11);
  int accepted = 0;
  for (int round = 0; round < 6000; ++round) {
    std::string text = kSameMatrix[rng.below(std::size(kSameMatrix))];
    for (int edits = 1 + rng.below(4); edits > 0; --edits) {
      text.replace(rng.below(text.size() + 1), rng.below(round % 9 == 0 ? 60 : 3),
                   kPieces[rng.below(std::size(kPieces))]);
    }
    CAPTURE(text);
    try {
      const Numbers numbers = read(text, 6);
      CHECK(std::ranges::all_of(numbers, [](const std::vector<double>& row) {
        return !row.empty() && std::ranges::all_of(row, [](double value) { return std::isfinite(value); });
      }));
      ++accepted;
    } catch (const Error& failure) {
      CHECK(std::string_view(failure.what()).ends_with('.'));
    }
  }
  CHECK(accepted > 1000);
}
