#include "formats/import/arrays/array_files.h"
#include "formats/import/samples.h"

using namespace thetalab;
using namespace thetalab::importing;
using namespace thetalab::importing::samples;
using namespace std::string_literals;

namespace {

Numbers elements(const Array& array) {
  Numbers values(array.size());
  for (int i = 0; i < array.size(); ++i) values[i] = array.at(i);
  return values;
}

const File kInputs = npy("X", "3, 2", {1, 2, 3, 4, 5, 7});
const File kLabels = npy("y", "3,", {0, 1, 0});

}  // namespace

TEST_CASE("a compressed MAT-file keeps its splits") {
  const Importer importer = opened({fixture("splits.mat")});
  CHECK_EQ(spelled(*importer.table()),
           "X₁|X₂|y / 1.5|-2|0 / 3|4|1 / 5|6.25|1 / 7|8|0 / 11.5|8|0 / 13|14|1 / 21.5|18|0 / 23|24|1 / 25|26.25|1");
  CHECK_EQ(importer.plan()->trainRows, std::vector{0, 1, 2, 3});
}

TEST_CASE("sparse matrices, structures and cells of labels") {
  const Arrays found = readMatFile(fixture("kinds.mat").bytes);
  REQUIRE_EQ(found.all.size(), 4);
  CHECK_EQ(elements(found.all[0]), Numbers{0, -1, 0, 2.5, 0, 3});
  CHECK_EQ(found.all[1].name, "data.meas");
  CHECK_EQ(elements(found.all[2]), Numbers{-7});
  CHECK_EQ(found.all[3].texts, Texts{"oak", "élm", "oak", "élm"});
  CHECK_NOTED(found.notes, "“wave” is not");
  CHECK_EQ(opened({fixture("kinds.mat")}).plan()->targets[0].names, Texts{"oak", "élm"});
}

TEST_CASE("MAT-files that cannot be read say why") {
  CHECK_REFUSED(readMatFile(bytesOf("MATLAB 7.3 MAT-file")), "save('data.mat', '-v7')");
  CHECK_REFUSED(readMatFile(bytesOf("Octave-1-L")), "save('-v7', 'data.mat')");
  const Bytes whole = fixture("splits.mat").bytes;
  CHECK_REFUSED(readMatFile(whole.slice(0, 150)), "cut short");
  CHECK_REFUSED(readMatFile(whole.slice(0, 132)), "cut short");
  std::vector<std::uint8_t> flipped = whole.copy();
  flipped[170] ^= 1;
  CHECK_REFUSED(readMatFile(flipped), "damaged");
  // A stored deflate block that opens a matrix of 2 GB.
  const std::string bomb = "\x0f\0\0\0\x0f\0\0\0\x78\x01\0\x08\0\xf7\xff\x0e\0\0\0\0\0\0\x7f"s;
  CHECK_REFUSED(readMatFile(bytesOf(concat(textOf(whole).substr(0, 128), bomb))), "unpacks to more than 500 MB");
}

TEST_CASE("Octave's text") {
  const std::string head = "# Created by Octave\r\n# name: X\r\n# type: matrix\r\n# rows: 2\r\n# columns: 2\r\n";
  const std::string labels = "\n\n# name: y\n# type: uint8 matrix\n# ndims: 2\n 2 1\n  0\n  1\n";
  CHECK_EQ(spelled(*opened(head + " 1 2\r\n NA 4e0" + labels).table()), "X₁|X₂|y / 1|2|0 / |4|1");
  CHECK_REFUSED(opened(head + " 1 2\n 3"), "ends after 3 values");
  CHECK_REFUSED(opened(head + " 1 2\n 3 4 5"), "more values");
}

TEST_CASE("NumPy's types and orders") {
  CHECK_EQ(spelled(*opened({fixture("fortran.npy"), fixture("names.npy")}).table()),
           "fortran₁|fortran₂|names / 1.5|-2|oak / 3|4|élm / 5|6.25|oak / 7|8|élm");
  CHECK_EQ(elements(readNpyFile(fixture("half.npy").bytes, "h").all[0]), Numbers{0.5, -2, 0x1p-24});
  CHECK_REFUSED(opened({fixture("objects.npy")}), "astype(float)");
  CHECK_REFUSED(opened({npy("X", "100000, 100000", {})}), "which is the limit");
  CHECK_REFUSED(opened({npy("X", "3, 2", {1})}), "cut short");
}

TEST_CASE("IDX images and labels") {
  const File images{"train-images-idx3-ubyte",
                    bytesOf("\0\0\x08\x03\0\0\0\2\0\0\0\2\0\0\0\3\0\1\2\3\4\xff\6\7\x08\x09\x0a\x0b"s)};
  const File labels{"train-labels.idx1-ubyte", bytesOf("\0\0\x08\x01\0\0\0\2\7\3"s)};
  const GivenRows rows = dataOf(opened({labels, images})).rows;
  CHECK_EQ(rows.image, Shape{2, 3, 1});
  CHECK_EQ(rows.train.x.at(0, 5), 1);
  CHECK_EQ(rows.targets[0].categories, Texts{"3", "7"});
}

TEST_CASE("inputs and labels may come one after the other, in either order") {
  for (const bool labelsFirst : {false, true}) {
    Importer importer;
    CHECK_REFUSED(importer.open({labelsFirst ? kLabels : kInputs}),
                  labelsFirst ? "inputs are missing" : "labels are missing");
    importer.open({labelsFirst ? kInputs : kLabels});
    CHECK_EQ(spelled(*importer.table()), "X₁|X₂|y / 1|2|0 / 3|4|1 / 5|7|0");
  }
  CHECK_REFUSED(opened({kInputs, npy("y", "4,", {0, 1, 0, 1})}), "No labels match");
  CHECK_EQ(spelled(*opened({{"y.csv", bytesOf("0\n1\n")}, {"X.csv", bytesOf("1,2\n3,4\n")}}).table()),
           "Column 1|Column 2|y / 1|2|0 / 3|4|1");
}

TEST_CASE("examples may be columns, labels one-hot, and the target inside the matrix") {
  CHECK_EQ(spelled(*opened({npy("X", "2, 3", {1, 2, 3, 4, 5, 6}), npy("Y", "1, 3", {0, 1, 1})}).table()),
           "X₁|X₂|Y / 1|4|0 / 2|5|1 / 3|6|1");
  CHECK_EQ(spelled(*opened({kInputs, npy("Y", "3, 3", {0, 0, 1, 1, 0, 0, 0, 1, 0})}).table()),
           "X₁|X₂|Y class / 1|2|2 / 3|4|0 / 5|7|1");
  CHECK_EQ(
      opened({npy("inputs", "2, 3", {1, 2, 3, 4, 5, 6}), npy("targets", "2, 3", {1, 0, 1, 0, 1, 0})}).table()->rows, 3);
  CHECK_EQ(opened({npy("A", "3, 2", {1, 2, 3, 4, 5, 6}), npy("b", "3,", {1, 0, 1})}).table()->rows, 3);
  CHECK_EQ(opened({npy("points", "3, 2", {0.5, 1, 1.5, 0, 2.5, 1})}).plan()->targets[0].column, 1);
}

TEST_CASE("weights in either convention give the same layers") {
  const std::vector<File> conventions[] = {
      {npy("Theta1", "3, 3", {7, 1, 4, 8, 2, 5, 9, 3, 6}), npy("Theta2", "1, 4", {13, 10, 11, 12})},
      {npy("W1", "2, 3", {1, 2, 3, 4, 5, 6}), npy("b1", "3,", {7, 8, 9}), npy("W2", "3, 1", {10, 11, 12}),
       npy("b2", "1,", {13})},
      {npy("W1", "3, 2", {1, 4, 2, 5, 3, 6}), npy("b1", "3, 1", {7, 8, 9}), npy("W2", "1, 3", {10, 11, 12}),
       npy("b2", "1, 1", {13})},
      {npy("0.weight", "3, 2", {1, 4, 2, 5, 3, 6}), npy("0.bias", "3,", {7, 8, 9}),
       npy("2.weight", "1, 3", {10, 11, 12}), npy("2.bias", "", {13})},
  };
  for (const std::vector<File>& files : conventions) {
    const std::vector<OfferedLayer> layers = opened(files).weights()->layers;
    REQUIRE_EQ(layers.size(), 2);
    CHECK_EQ(layers[0].w.doubles().copy(), Numbers{1, 2, 3, 4, 5, 6});
    CHECK_EQ(layers[0].b.row(0), Numbers{7, 8, 9});
    CHECK_EQ(layers[1].w.doubles().copy(), Numbers{10, 11, 12});
    CHECK_EQ(layers[1].b.row(0), Numbers{13});
  }
}

TEST_CASE("weights that are incomplete or do not chain name the fault") {
  const File first = npy("Theta1", "2, 2", {1, 2, 3, 4});
  const File second = npy("Theta2", "1, 3", {1, 2, 3});
  Importer importer;
  CHECK_REFUSED(importer.open({second}), "Theta1 is missing");
  importer.open({first});
  CHECK_EQ(importer.weights()->layers.size(), 2);
  CHECK_REFUSED(opened({npy("W1", "1, 2", {1, 2})}), "b1 is missing");
  CHECK_REFUSED(opened({first, npy("Theta2", "1, 4", {1, 2, 3, 4})}), "Theta2 (1 × 4) does not fit");
  CHECK_REFUSED(opened({npy("theta", "2,", {1, kMissing})}), "NaN");
}
