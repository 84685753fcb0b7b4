// The forward pass: Z = XW + b and A = g(Z), layer after layer, from the inputs in `space.a[0]`.
#pragma once

#include "base/rng.h"
#include "nn/parameters.h"
#include "nn/workspace.h"

namespace thetalab {

/// Drops units if `dropout` is given. Values may overflow.
template <class T>
void forward(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows, Rng* dropout = nullptr);

/// Without dropout, and with finite logits and outputs: if anything overflows, the pass is repeated with each layer's
/// values held to a safe size.
template <class T>
void forwardFinite(const Plan& plan, const Parameters<T>& parameters, Workspace<T>& space, int rows);

}  // namespace thetalab
