// Edits made on the diagram.
#pragma once

#include "app/action.h"
#include "model/parameter_layout.h"

namespace thetalab::app {

/// Inserts a layer of that kind before layer `index`, sized and activated like its neighbours, and selects it.
struct AddLayer {
  int index = 0;
  LayerKind kind = LayerKind::Dense;
};

struct RemoveLayer {
  int index = 0;
};

/// Gives a hidden layer a new description.
struct ChangeLayer {
  int index = 0;
  Layer layer;
};

struct ChangeOutput {
  Activation activation = Activation::Sigmoid;
  Loss loss = Loss::CrossEntropy;
};

/// Training, and its curve, go on from the new value.
struct SetWeight {
  ParameterPlace place;
  double value = 0;
};

void perform(const AddLayer& add, Context& context);
void perform(const RemoveLayer& remove, Context& context);
void perform(const ChangeLayer& change, Context& context);
void perform(const ChangeOutput& change, Context& context);
void perform(const SetWeight& set, Context& context);

/// A reasonable first layer of that kind to put before layer `index`.
Layer suggestedLayer(const Architecture& network, int index, LayerKind kind);

}  // namespace thetalab::app
