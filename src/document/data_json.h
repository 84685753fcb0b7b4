// The `data` of a setup. `docs/data.md` lists its fields.
#pragma once

#include "base/field.h"
#include "data/data_spec.h"

namespace thetalab {

class PacketWriter;

Json toJson(const DataSpec& data, PacketWriter& out);
/// Options that are left out keep their value in `base`, if that is data of the same kind. The result is valid.
DataSpec readData(const Field& field, const DataSpec& base = {});
/// [[[x, y], …], …], in units of the pad's side.
Strokes readStrokes(const Field& field);

}  // namespace thetalab
