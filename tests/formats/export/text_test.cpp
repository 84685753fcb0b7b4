#include "formats/export/csv.h"
#include "formats/export/markup.h"
#include "support/checks.h"

namespace thetalab::exporting {
namespace {

std::string cellOf(std::string_view text) {
  CsvWriter csv;
  csv.text(text);
  const Bytes bytes = csv.finish();
  return {bytes.begin(), bytes.end()};
}

TEST_CASE("text in a CSV never becomes a formula") {
  CHECK(cellOf("=1+1") == "'=1+1");
  CHECK(cellOf("@SUM(A1)") == "'@SUM(A1)");
  CHECK(cellOf("+cmd") == "'+cmd");
  CHECK(cellOf("-2+3") == "'-2+3");
  CHECK(cellOf("  =A1") == "  '=A1");
  CHECK(cellOf("\t=A1") == "\"\t'=A1\"");
  CHECK(cellOf("a;=A1") == "\"a;'=A1\"");
}

TEST_CASE("other text in a CSV is only quoted") {
  CHECK(cellOf("-1.5") == "-1.5");
  CHECK(cellOf("island = Dream") == "island = Dream");
  CHECK(cellOf("say \"a, b\"") == R"("say ""a, b""")");
  CHECK(cellOf("x₁") == "\xEF\xBB\xBFx₁");
}

TEST_CASE("markup is escaped") { CHECK(escapedMarkup("<a b='c'>&\"\1") == "&#60;a b=&#39;c&#39;&#62;&amp;&#34; "); }

TEST_CASE("base64 is RFC 4648's") {
  CHECK(toBase64(bytesOf("foob").span()) == "Zm9vYg==");
  CHECK(toBase64(bytesOf("\xfb\xff").span()) == "+/8=");
}

}  // namespace
}  // namespace thetalab::exporting
