// Networks, weights and settings in the JSON of `docs/scripting.md`. Setups, links and worker messages all use it.
#pragma once

#include "base/field.h"
#include "model/parameter_layout.h"
#include "model/training_settings.h"

namespace thetalab {

class PacketWriter;

Json toJson(const Shape& shape);
Json toJson(const Architecture& network);
Json toJson(const TrainingSettings& settings);
/// [{W, b}, …], with an entry for each layer that has parameters. Also the shape of a gradient.
Json layersToJson(const Weights& weights, const ParameterLayout& layout, PacketWriter& out);

Shape readShape(const Field& field);
/// Members that are left out keep their value in `base`. The result has a layout.
Architecture readArchitecture(const Field& field, Architecture base = {});
/// Members that are left out keep their value in `base`. The result is valid.
TrainingSettings readTrainingSettings(const Field& field, TrainingSettings base = {});
/// The inverse of `layersToJson`.
Weights readLayerWeights(const Field& field, const ParameterLayout& layout);

}  // namespace thetalab
