#include "formats/import/text/text_table.h"

#include "formats/import/samples.h"
#include "formats/import/text/cell.h"

using namespace thetalab;
using namespace thetalab::importing;
using namespace thetalab::importing::samples;

namespace {

std::string read(std::string_view text) { return spelled(readTextTable(text)); }

}  // namespace

TEST_CASE("a table reads the same however it was saved") {
  for (const std::string text : {
           "a,b,kind\n1.5,20,x y\n-2,3000,z\n4,5,z\n",
           "\ufeffa,b,kind\r\n1.5,20,x y\r\n-2,3000,z\r4,5,z",
           "a;b;kind\n1,5;20;x y\n-2;3.000;z\n4;5;z\n",
           "a\tb\tkind\n1,5\t20\tx y\n−2\t3 000\tz\n4\t5\tz\n",
           "\"a\", \"b\", \"kind\"\n\"1.5\", 20, \"x\ny\"\n(2), \"3,000\", z\n4, 5, z\n",
           "  a     b  kind\n1.5    20  \"x y\"\n -2  3e3  z\n  4     5  z  \n",
           "a,b,kind,\n1.5,20,x y,\n\n-2,3000,z,\n  \n4,5,z\n,,,\n",
           "My survey, 2024\n\na,b,kind\n1.5,20,x y\n-2,3000,z\n4,5,z\nSource: me\n",
           "Survey,,\nRows:,3,\n,,\na,b,kind\n1.5,20,x y\n-2,3000,z\n4,5,z\nTotal,3025,\n",
           "size,size,about\na,b,kind\nm,kg,\n1.5,20,x y\n-2,3000,z\n4,5,z\n",
           "# saved today\n# a,b,kind\n1.5,20,x y\n# a remark\n-2,3000,z\n4,5,z\n",
           "sep=;\na;b;kind\n1.5;20;x y\n-2;3000;z\n4;5;z\n",
           "```csv\na,b,kind\n1.5 kg,$20,x y\n-2 kg,$3000,z\na,b,kind\n4 kg,$5,z\n```\n",
           "a    b     kind\n1.5  20    x y\n-2   3000  z\n4    5     z\n",
           "a\tb\tkind\n1.5\t20\tx y\n-2\t\t3000\tz\n4\t5\tz\n",
           "a,b,kind\n-,-,-\n1.5,20,x y\n-2,3000,z\n4,5,z\n",
           "| a | b | kind |\n|---|---|---|\n| 1.5 | 20 | x y |\n| -2 | 3000 | z |\n| 4 | 5 | z |\n",
       }) {
    CAPTURE(text);
    CHECK_EQ(read(text), "a|b|kind / 1.5|20|x y / -2|3000|z / 4|5|z");
  }
}

TEST_CASE("a first row is a header only if it is unlike the rest") {
  CHECK_EQ(read("0,0,0\n0,1,1\n"), "Column 1|Column 2|Column 3 / 0|0|0 / 0|1|1");
  CHECK_EQ(read("1,,\n2,3,a\n4,5,b\n"), "Column 1|Column 2|Column 3 / 1|| / 2|3|a / 4|5|b");
  CHECK_EQ(read("p,x\ne,y\np,y\ne,x\n"), "Column 1|Column 2 / p|x / e|y / p|y / e|x");
  CHECK_EQ(read("sky,play\nsun,no\nrain,no\n"), "sky|play / sun|no / rain|no");
  CHECK_EQ(read("0,1,2\n0.5,7,1\n2.5,3,0\n"), "0|1|2 / 0.5|7|1 / 2.5|3|0");
  CHECK_EQ(read("a b\nr1 1 2\nr2 3 4\n"), "Column 1|a|b / r1|1|2 / r2|3|4");
  CHECK_EQ(read("oops,1\n2,1\n3,0\n4,0\n"), "Column 1|Column 2 / |1 / 2|1 / 3|0 / 4|0");
  CHECK_EQ(read("a,NA\na,1\nb,2\n"), "Column 1|Column 2 / a| / a|1 / b|2");
  CHECK_EQ(read("x,2020\n1,5\n2,6\n"), "x|2020 / 1|5 / 2|6");
  CHECK_EQ(read("2,1,p,q\n5,0\n6,1\n"), "Column 1|Column 2 / 5|0 / 6|1");
  CHECK_EQ(read("@relation r\n@attribute c {p,q}\n@data\n5,p\n6,q\n"), "Column 1|Column 2 / 5|p / 6|q");
  CHECK_EQ(read("a,a\n1,2\n"), "a|a (column 2) / 1|2");
}

TEST_CASE("numbers are read as people write them") {
  const auto number = [](std::string_view cell, DecimalMark mark = DecimalMark::Point) {
    REQUIRE(readNumber(cell).isNumber());
    return readNumber(cell).value(mark);
  };
  CHECK_EQ(number("1,234"), 1234);
  CHECK_EQ(number("1,234", DecimalMark::Comma), 1.234);
  CHECK_EQ(number("1.234.567,5"), 1234567.5);
  CHECK_EQ(number("0.123", DecimalMark::Comma), 0.123);
  CHECK_EQ(number("1'200.5"), 1200.5);
  CHECK_EQ(number("-$1,200.50"), -1200.5);
  CHECK_EQ(number("12.5-"), -12.5);
  CHECK_EQ(number("+.5E-2"), 0.005);
  CHECK_EQ(number("12345678901"), 12345678901);
  for (const char* text : {"1.2.3", "2024-03-05", "1,2,3", "12:30", "1/2", "-", ".", "1e999", "0x1F", "3+", "1 2"}) {
    CAPTURE(text);
    CHECK_FALSE(readNumber(text).isNumber());
  }
}

TEST_CASE("a column's kind does not depend on where its odd cells are") {
  const Table late =
      readTextTable(lines("a;b", 2000, [](int row) { return row < 1999 ? concat("1.250;", row) : "2,5;x"; }));
  CHECK_EQ(late.columns[0].cells[0], 1250);
  CHECK(std::isnan(late.columns[1].cells[1999]));
  CHECK_NOTED(late.columns[1].notes, "“x” in line 2001 is not a number");

  const Table doors =
      readTextTable(lines("doors,y", 40, [](int row) { return row % 10 == 0 ? "3+,1" : concat(row % 3, ",0"); }));
  CHECK_EQ(doors.columns[0].texts, Texts{"0", "1", "2", "3+"});
  CHECK_FALSE(readTextTable(lines("ppm,y", 40, [](int row) { return row % 2 == 0 ? "ND,1" : concat(row, ",0"); }))
                  .columns[0]
                  .isText());
  CHECK(readTextTable("w,y\n5 kg,1\n300 g,2\n7 kg,3\n").columns[0].isText());
}

TEST_CASE("missing cells and spellings") {
  CHECK_EQ(read("a,b\n1,+\nNA,-\n-,None\n#DIV/0!,?\n2,+\n3,+\n"), "a|b / 1|+ / |- / |None / | / 2|+ / 3|+");
  const Table table = readTextTable("x,k\n1,Yes\n2,yes\n3,Yes.\n4,Yes\n5,AA\n6,Aa\n");
  CHECK_EQ(table.columns[1].texts, Texts{"AA", "Aa", "Yes"});
  CHECK_NOTED(table.columns[1].notes, "“yes” as “Yes”");
}

TEST_CASE("no line is lost without a word") {
  CHECK_NOTED(readTextTable("Title\na,b\n1,2\n3,4\n").notes, "Line 1 (“Title”) is above the data");
  CHECK_NOTED(readTextTable("a,b\n1,2\noops\n3,4\n").notes, "Line 3 (“oops”) is not a row");
  CHECK_NOTED(readTextTable("a,b,c\n1,2,3\n4,5\n6,7,8\n").notes, "Line 3 (“4,5”) ends early");
  CHECK_EQ(readTextTable("k,n\nAverage,1\nGood,2\nAverage,3\n").rows, 3);
  CHECK_EQ(readTextTable("c,n\n#ff0000,1\n#00ff00,2\n").rows, 2);
  CHECK_REFUSED(readTextTable("a,b\n1,2\n3,4,5\n6,7\n"), "Line 3 has 3 cells");
  CHECK_REFUSED(readTextTable("1 2 3\n4 5\n6 7 8\n"), "Line 2 has 2 cells");
  CHECK_REFUSED(readTextTable("a,b\n1,x\n2,\"y\n3,z\n4,\"w\"\n"), "Line 3 opens a quotation mark");
  CHECK_REFUSED(readTextTable("\n \n"), "no rows");
  CHECK_REFUSED(readTextTable("a,b\n"), "no rows");
}

TEST_CASE("one column with decimal commas among columns of text does not make the comma the separator") {
  for (const char* mark : {";", "\t", "|"}) {
    const Table table = readTextTable(lines(concat("Hours", mark, "Passed", mark, "Grade"), 60, [&](int row) {
      return concat(row, ",5", mark, row > 8 ? "yes" : "no", mark, row % 3 == 0 ? "A" : "B");
    }));
    REQUIRE_EQ(table.width(), 3);
    CHECK_EQ(table.columns[0].cells[2], 2.5);
  }
  const auto tagged = [](int row) { return concat(row, ",", row % 7, ",red;big"); };
  CHECK_EQ(readTextTable(lines("a,b,tags", 60, tagged)).width(), 3);
}

TEST_CASE("seeded tables survive any separator, decimal mark and line end") {
  for (int seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    const char separator = ",;\t "[rng.below(4)];
    const bool comma = separator != ',' && rng.below(2) == 0;
    const bool header = rng.below(2) == 0;
    const int width = 2 + rng.below(5);
    Numbers values(width * (3 + rng.below(20)));
    std::string text;
    for (int i = 0; header && i < width; ++i) text += concat("c", i, i + 1 < width ? separator : '\n');
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = (rng.below(20001) - 10000) / 100.0;
      text += replaced(shortest(values[i]), ".", comma ? "," : ".");
      text += (i + 1) % width != 0 ? concat(separator) : rng.below(2) == 0 ? "\n" : "\r\n";
    }
    CAPTURE(text);
    const Table table = readTextTable(text);
    Numbers found;
    for (int row = 0; row < table.rows; ++row) {
      for (const Column& column : table.columns) found.push_back(column.cells[row]);
    }
    CHECK_EQ(found, values);
  }
}
