// A reader for each format of arrays. Each throws, naming the cause, if the file is damaged or past a limit.
#pragma once

#include "formats/import/arrays/array.h"

namespace thetalab::importing {

bool isMatFile(const Bytes& file);
/// Versions 5 to 7. A structure's fields become "name.field", and a cell's items "name1", "name2"…
Arrays readMatFile(const Bytes& file);

bool isOctaveText(const Bytes& file);
Arrays readOctaveText(const Bytes& file);

bool isNpyFile(const Bytes& file);
Arrays readNpyFile(const Bytes& file, const std::string& name);

bool isIdxFile(const Bytes& file);
Arrays readIdxFile(const Bytes& file, const std::string& name);

}  // namespace thetalab::importing
