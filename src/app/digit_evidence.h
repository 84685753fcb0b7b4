// Which pixels drove an answer.
#pragma once

#include "base/matrix.h"
#include "document/document.h"

namespace thetalab::app {

/// For one row of inputs, x ⊙ ∂s/∂x, where s is this output's weighted sum less the mean of the other outputs'. To
/// first order, it is how far s would fall if each pixel's ink were rubbed out.
Matrix evidenceFor(const Document& document, const Matrix& inputs, int output);

}  // namespace thetalab::app
