#include <algorithm>

#include "formats/import/coding.h"
#include "formats/import/preview.h"
#include "formats/import/samples.h"

using namespace thetalab;
using namespace thetalab::importing;
using namespace thetalab::importing::samples;

namespace {

std::string people(int rows) {
  return lines("PersonId,Survived,Name,Sex,Age,Born,Ship", rows, [](int row) {
    return concat(row + 1, ",", row % 4 == 0 ? 1 : 0, ",Mx ", row, row % 3 == 0 ? ",f," : ",m,",
                  row % 10 == 0 ? "" : concat(row * row), ",1900-01-", 1 + row % 28, ",Ark");
  });
}

int targetOf(std::string_view text) { return opened(text).plan()->targets[0].column; }

}  // namespace

TEST_CASE("identifiers, free text, dates and constants are left out, and the notes say so") {
  const Importer importer = opened(people(100));
  CHECK_EQ(importer.plan()->inputs, std::vector{3, 4});
  CHECK_NOTED(importer.notes(), "“PersonId” (an identifier), “Name” (free text), “Born” (dates) and “Ship” (the same");
  CHECK_NOTED(importer.notes(), "10 in “Age”");
  CHECK_EQ(opened("date,x,y\n45356,1,2\n45390,3,5\n").plan()->inputs, std::vector{1});
  const Preview preview = previewOf(importer);
  CHECK_EQ(preview.rows, 100);
  CHECK_EQ(preview.classes, decltype(preview.classes){{"0", 75}, {"1", 25}});
  const Packet packet = pack(preview);
  CHECK_EQ(unpackPreview(Field(packet)).columns[3].cells, Texts{"f", "m", "m", "f", "m"});
}

TEST_CASE("the target is found by name, position and content") {
  CHECK_EQ(targetOf("label,x,y\n0,1,2\n1,3,5\n"), 0);
  CHECK_EQ(targetOf("y,a,b\n0,1,2\n1,3,5\n"), 0);
  CHECK_EQ(targetOf("x,y,colour\n1,2,red\n3,4,blue\n"), 2);
  CHECK_EQ(targetOf("price,a,b\n1,2,3\n4,5,6\n7,8,8\n"), 0);
  CHECK_EQ(targetOf("price,a,bought\n1,2,0\n4,5,1\n7,8,1\n"), 2);
  CHECK_EQ(opened("a,b,sum,carry\n0,0,0,0\n0,1,1,0\n1,0,1,0\n1,1,0,1\n").plan()->inputs, std::vector{0, 1});
  CHECK_EQ(targetOf("price,a,sex\n1,2,f\n4,5,m\n7,8,m\n"), 0);
  CHECK_EQ(targetOf("a,b,id\n1,2,7\n3,4,9\n"), 1);
  CHECK_EQ(
      targetOf(lines("", 30, [](int row) { return concat(1 + row / 10, ",", row % 7, ",", row % 5, ",", row * 1.5); })),
      0);
  CHECK_EQ(opened("a,b,y1,y2\n0,0,0,0\n0,1,1,0\n1,0,1,0\n1,1,0,1\n").plan()->targets.size(), 2);
  CHECK_EQ(opened(people(40), {.targets = {"sex"}}).plan()->targets[0].column, 3);
  CHECK_REFUSED(opened(people(40), {.targets = {"Height"}}), "no column called “Height”");
  CHECK_REFUSED(opened(people(40), {.targets = {7}}), "numbered from 0 to 6");
  CHECK_REFUSED(opened(people(40), {.targets = {"Sex"}, .classify = false}), "holds text");
  CHECK_REFUSED(opened("x,label\n1,a\n2,a\n"), "only one value");
}

TEST_CASE("remarks and mostly empty columns after the target are not taken for it") {
  const auto grades = [](std::string_view last, int filledOfTen, std::string_view value, std::string_view other) {
    return opened(lines(concat("Hours;Passed;", last), 60, [&](int row) {
      return concat(row % 17, ",5;", row % 17 > 8 ? "yes;" : "no;",
                    row % 10 >= filledOfTen ? ""
                    : row % 3 == 0          ? value
                                            : other);
    }));
  };
  for (const Importer& importer : {grades("Comment", 3, "late", "resit"), grades("Teacher's remarks", 10, "late", "ok"),
                                   grades("Bemerkung", 5, "spät", "krank"), grades("Resit mark", 2, "41", "57")}) {
    CHECK_EQ(importer.plan()->targets[0].column, 1);
    CHECK_EQ(previewOf(importer).rows, 60);
  }
  CHECK_EQ(grades("Comment", 3, "late", "resit").plan()->inputs, std::vector{0});
  CHECK_EQ(grades("Grade", 8, "A", "B").plan()->targets[0].column, 2);
  CHECK_EQ(grades("Label", 3, "A", "B").plan()->targets[0].column, 2);
  for (const char* header : {"a,b,sum,carry,Comment\n", "a,b,y1,y2,Comment\n"})
    CHECK_EQ(opened(concat(header, "0,0,0,0,\n0,1,1,0,\n1,0,1,0,\n1,1,0,1,over\n")).plan()->inputs, std::vector{0, 1});
}

TEST_CASE("a few codes are classes, and amounts are not") {
  const auto classifies = [](int step, int values) {
    return opened(lines("x,z", 60, [&](int row) { return concat(row, ",", row % values * step); }))
        .plan()
        ->classifies();
  };
  CHECK(classifies(1, 6));
  CHECK(classifies(100, 2));
  CHECK_FALSE(classifies(100, 6));
  CHECK_FALSE(classifies(1, 30));
}

TEST_CASE("the split is seeded, shuffled and fair to each class") {
  const Plan plan = *opened(people(100)).plan();
  CHECK_EQ(plan.testRows.size(), 20);
  CHECK_EQ(std::ranges::count_if(plan.testRows, [](int row) { return row % 4 == 0; }), 5);
  CHECK(plan.testRows.front() < 50);
  CHECK(plan.testRows.back() > 50);
  CHECK_EQ(opened(people(100)).plan()->testRows, plan.testRows);
  CHECK_NE(opened(people(100), {.seed = 2}).plan()->testRows, plan.testRows);
  CHECK_EQ(opened(people(100), {.testShare = 0.4}).plan()->testRows.size(), 40);
  CHECK(opened(people(20)).plan()->testRows.empty());
  CHECK(opened({File{"ex2data1.txt", bytesOf(people(100))}}).plan()->testRows.empty());
}

TEST_CASE("a truth table is taken as it is") {
  const OfferedData data = dataOf(opened("0,0,0\n0,1,1\n1,0,1\n1,1,0\n"));
  CHECK(data.isTruthTable);
  CHECK_EQ(dataOf(opened("A,Q\nTrue,False\nFalse,True\n")).rows.train.x.doubles().copy(), Numbers{1, 0});
  CHECK_EQ(data.rows.train.x.doubles().copy(), Numbers{0, 0, 0, 1, 1, 0, 1, 1});
  CHECK_EQ(data.rows.train.y.doubles().copy(), Numbers{0, 1, 1, 0});
}

TEST_CASE("scaling and filling see the training rows only") {
  const double nan = kMissing;
  const GivenRows rows = dataOf(opened({npy("X", "4, 1", {1, nan, 2, 9}), npy("y", "4,", {10.5, 20.5, 30.5, 40.5}),
                                        npy("Xtest", "2, 1", {1000, nan}), npy("ytest", "2,", {500, 600})}))
                             .rows;
  // The median of 1, 2, 9 is 2. Then 1, 2, 2, 9 have mean 3.5 and variance 10.25.
  CHECK_EQ(rows.inputs[0].fill, 2);
  CHECK_NEAR(rows.inputs[0].mean, 3.5, 1e-12);
  CHECK_NEAR(rows.test.x.at(0, 0), 996.5 / std::sqrt(10.25), 1e-9);
  CHECK_NEAR(rows.test.x.at(1, 0), -1.5 / std::sqrt(10.25), 1e-12);
  CHECK_NEAR(rows.test.y.at(0, 0), 474.5 / std::sqrt(125.0), 1e-9);
  CHECK_NEAR(*decodeOutputs(rows.targets, rows.test.y.row(1))[0].value, 600, 1e-9);
}

TEST_CASE("rows without a target are counted out") {
  const Importer importer = opened("x,label\n1,a\n2,\n3,b\n4,NA\n5,a\n");
  CHECK_EQ(previewOf(importer).rows, 3);
  CHECK_NOTED(importer.notes(), "2 rows have no target");
}

TEST_CASE("a typed row is coded as the table's rows were") {
  const GivenRows rows = dataOf(opened(people(20))).rows;
  const auto typed = [&](std::string_view sex, std::string_view age) {
    return withCell(rows.inputs, withCell(rows.inputs, rows.train.x.row(1), 0, sex), 1, age);
  };
  CHECK_EQ(typed("f", "9,0"), rows.train.x.row(3));
  CHECK_REFUSED(typed("f", "1,200"), "unclear");
  CHECK_EQ(typed("F", " 9 "), rows.train.x.row(3));
  CHECK_EQ(typed("m", ""), rows.train.x.row(10));
  CHECK_EQ(decodeRow(rows.inputs, rows.train.x.row(3)), Texts{"f", "9"});
  CHECK_REFUSED(typed("x", "9"), "“Sex” has no category “x”");
  CHECK_REFUSED(typed("f", "old"), "“Age” needs a number");
  const Prediction prediction = decodeOutputs(rows.targets, Numbers{0.25})[0];
  CHECK_EQ(prediction.category, 0);
  CHECK_EQ(prediction.outputs, Numbers{0.75, 0.25});
}

TEST_CASE("rows of pixels become images of one byte a pixel, with an output for every digit") {
  const GivenRows rows = dataOf(opened(lines("", 12, [](int row) {
                           std::string line = concat(row % 3 * 2);
                           for (int pixel = 0; pixel < 784; ++pixel)
                             line += concat(",", pixel > 700 ? 0 : (pixel + row * 40) % 256);
                           return line;
                         }))).rows;
  CHECK_EQ(rows.image, Shape{28, 28, 1});
  CHECK_EQ(rows.train.x.element(), Element::Pixel);
  CHECK_EQ(rows.train.x.at(1, 11), 51 / 255.0);
  CHECK_EQ(rows.train.y.row(2), Numbers{0, 0, 0, 0, 1, 0, 0, 0, 0, 0});
}

TEST_CASE("files of other kinds are named") {
  CHECK_REFUSED(opened(""), "empty");
  CHECK_REFUSED(opened("<!DOCTYPE html><html>"), "web page");
  CHECK_REFUSED(opened("{\"a\": [1, 2]}"), "JSON");
  CHECK_REFUSED(opened("\xD0\xCF\x11\xE0"), "older Excel");
  CHECK_REFUSED(opened(std::string(100, '\1')), "cannot read this kind");
}
