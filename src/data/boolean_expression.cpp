#include "data/boolean_expression.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/error.h"
#include "base/text.h"
#include "model/limits.h"

namespace thetalab {
namespace {

constexpr int kInputs = limits::kTruthTableInputs;

enum class Symbol : std::uint8_t {
  And,
  Nand,
  Xor,
  Xnor,
  Or,
  Nor,
  Implies,
  Iff,
  Not,
  Prime,
  Open,
  Close,
  True,
  False,
  Input,
  Separator,
  End
};

struct Spellings {
  Symbol symbol;
  std::string_view list;  ///< separated by spaces
};

constexpr Spellings kSpellings[] = {{Symbol::And, "and & && * ∧ · ⋅ × ."},
                                    {Symbol::Nand, "nand ↑ ⊼"},
                                    {Symbol::Xor, "xor eor ^ != ⊕ ⊻ ≠"},
                                    {Symbol::Xnor, "xnor nxor ⊙"},
                                    {Symbol::Or, "or | || + ∨"},
                                    {Symbol::Nor, "nor ↓ ⊽"},
                                    {Symbol::Implies, "implies -> => → ⇒"},
                                    {Symbol::Iff, "iff == <-> <=> ↔ ⇔ ≡"},
                                    {Symbol::Not, "not ! ~ ¬"},
                                    {Symbol::Prime, "' ’ ′"},
                                    {Symbol::Open, "( ["},
                                    {Symbol::Close, ") ]"},
                                    {Symbol::True, "true 1"},
                                    {Symbol::False, "false 0"},
                                    {Symbol::Separator, ", ; \n"}};
/// Each alphabet names the inputs from x₁ on.
constexpr std::string_view kAlphabets[] = {"abcdefgh", "pqrs", "xyzw"};

struct Token {
  Symbol symbol = Symbol::End;
  std::size_t at = 0;
  std::size_t length = 0;
  int input = 0;
};

bool isLetter(char c) { return c >= 'a' && c <= 'z'; }

int inputOfLetter(char letter) {
  for (const std::string_view alphabet : kAlphabets) {
    if (const auto at = alphabet.find(letter); at != std::string_view::npos) return static_cast<int>(at);
  }
  return -1;
}

/// How tightly an operator binds, or 0 for any other symbol.
int strengthOf(Symbol symbol) {
  constexpr std::array kStrengths = {5, 5, 4, 4, 3, 3, 2, 1};
  return symbol <= Symbol::Iff ? kStrengths[static_cast<int>(symbol)] : 0;
}

BooleanColumn combined(Symbol symbol, const BooleanColumn& a, const BooleanColumn& b) {
  const std::array results = {a & b, ~(a & b), a ^ b, ~(a ^ b), a | b, ~(a | b), ~a | b, ~(a ^ b)};
  return results[static_cast<int>(symbol)];
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(lowercase(text)) {
    for (int digit = 0; digit <= 9; ++digit) text_ = replaced(text_, subscript(digit), concat(digit));
  }

  BooleanFunctions parse() {
    do {
      skipLabel();
      advance();
      if (token_.symbol == Symbol::Separator || token_.symbol == Symbol::End) continue;
      names_ = {};
      out_.columns.push_back(expression(1));
      if (token_.symbol != Symbol::Separator && token_.symbol != Symbol::End) expected("an operator such as and or or");
    } while (token_.symbol != Symbol::End);
    require(!out_.columns.empty(), "Type an expression, such as x1 and not x2.");
    return out_;
  }

 private:
  [[noreturn]] void complain(std::size_t at, std::string_view complaint) const {
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    fail("At character ", std::ranges::count_if(text_.substr(0, at), startsCharacter) + 1, ": ", complaint);
  }

  [[noreturn]] void expected(std::string_view what) const {
    if (token_.symbol == Symbol::End) fail("The expression ends where it needs ", what, ".");
    complain(token_.at, concat("expected ", what, ", not \"", spelling(), "\"."));
  }

  std::string spelling() const { return text_.substr(token_.at, token_.length); }

  template <class Test>
  std::size_t skip(std::size_t at, Test test) const {
    while (test(text_[at])) ++at;
    return at;
  }

  std::size_t skipBlanks(std::size_t at) const {
    return skip(at, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
  }

  /// Passes over the "sum =" of "sum = a xor b".
  void skipLabel() {
    const std::size_t sign = skipBlanks(skip(skipBlanks(next_), [](char c) { return isLetter(c) || isDigit(c); }));
    if (text_[sign] == '=' && text_[sign + 1] != '=' && text_[sign + 1] != '>') next_ = sign + 1;
  }

  /// The longest spelling at `at`. A word must be whole.
  Token spelledAt(std::size_t at) const {
    Token best{.at = at};
    for (auto [symbol, list] : kSpellings) {
      while (!list.empty()) {
        const std::string_view word = list.substr(0, list.find(' '));
        list.remove_prefix(std::min(word.size() + 1, list.size()));
        if (word.size() <= best.length || text_.compare(at, word.size(), word) != 0) continue;
        if (!isLetter(word[0]) || !isLetter(text_[at + word.size()])) best = {symbol, at, word.size()};
      }
    }
    return best;
  }

  /// "x2", "x_2", or one letter of a product such as "ab".
  Token inputAt(std::size_t at) const {
    const std::size_t wordEnd = skip(at, isLetter);
    const std::string word = text_.substr(at, wordEnd - at);
    if (word.empty()) complain(at, "this is neither an input nor an operator.");
    if (std::ranges::any_of(word, [](char letter) { return inputOfLetter(letter) < 0; })) {
      complain(at, concat("\"", word, "\" is not known. Call the inputs x1 to x8, or a to h."));
    }
    const std::size_t digits = at + (text_[at + 1] == '_' ? 2 : 1);
    const std::size_t end = skip(digits, isDigit);
    if (end == digits) return {Symbol::Input, at, 1, inputOfLetter(word[0])};
    const int number = text_[digits] - '0';
    if (word != "x" || end > digits + 1 || number < 1 || number > kInputs) {
      complain(at, concat("the inputs are x1 to x", kInputs, ", so there is no ", text_.substr(at, end - at), "."));
    }
    return {Symbol::Input, at, end - at, number - 1};
  }

  void advance() {
    const std::size_t at = skipBlanks(next_);
    token_ = spelledAt(at);
    if (token_.length == 0 && at < text_.size()) token_ = inputAt(at);
    next_ = at + token_.length;
  }

  BooleanColumn input() {
    std::string& name = names_[token_.input];
    const std::string given = replaced(spelling(), "_", "");
    if (!name.empty() && name != given) {
      complain(token_.at,
               concat(name, " and ", given, " both name input ", token_.input + 1, ". Use x1, x2, … or a, b, …"));
    }
    name = given;
    out_.inputs = std::max(out_.inputs, token_.input + 1);
    BooleanColumn column;
    for (std::size_t row = 0; row < column.size(); ++row)
      column[row] = ((row >> (kInputs - 1 - token_.input)) & 1) != 0;
    return column;
  }

  BooleanColumn operand() {
    bool negated = false;
    for (; token_.symbol == Symbol::Not; advance()) negated = !negated;
    BooleanColumn value;
    if (token_.symbol == Symbol::Open) {
      advance();
      value = expression(1);
      if (token_.symbol != Symbol::Close) expected("a closing bracket");
    } else if (token_.symbol == Symbol::Input) {
      value = input();
    } else if (token_.symbol == Symbol::True) {
      value.set();
    } else if (token_.symbol != Symbol::False) {
      expected("an input such as x1");
    }
    for (advance(); token_.symbol == Symbol::Prime; advance()) negated = !negated;
    return negated ? ~value : value;
  }

  /// Reads operators that bind at least this tightly. Operands side by side are a product.
  BooleanColumn expression(int leastStrength) {
    if (++depth_ > limits::kExpressionNesting) complain(token_.at, "the expression is nested too deeply.");
    BooleanColumn value = operand();
    for (;;) {
      const bool isProduct =
          token_.symbol == Symbol::Input || token_.symbol == Symbol::Open || token_.symbol == Symbol::Not;
      const Symbol symbol = isProduct ? Symbol::And : token_.symbol;
      if (strengthOf(symbol) < leastStrength) break;
      if (!isProduct) advance();
      value = combined(symbol, value, expression(strengthOf(symbol) + (symbol == Symbol::Implies ? 0 : 1)));
    }
    --depth_;
    return value;
  }

  std::string text_;
  std::size_t next_ = 0;
  Token token_;
  int depth_ = 0;
  std::array<std::string, kInputs> names_;
  BooleanFunctions out_;
};

}  // namespace

BooleanFunctions parseBooleanExpressions(std::string_view text) {
  require(text.size() <= limits::kExpressionBytes, "Expressions can be up to ", grouped(limits::kExpressionBytes),
          " characters long.");
  return Parser(text).parse();
}

}  // namespace thetalab
