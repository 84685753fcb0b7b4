#include "nn/predictor.h"

#include <optional>
#include <variant>

#include "base/error.h"
#include "nn/forward.h"

namespace thetalab {
namespace {

template <class T>
class PredictorIn {
 public:
  PredictorIn(const Architecture& network, const Weights& weights)
      : plan_(network, simd::kLanes<T>), parameters_(plan_), blockRows_(std::min(plan_.blockLimit(), 64)) {
    parameters_.load(plan_, weights.span());
  }

  const Plan& plan() const { return plan_; }

  /// `outputs` has one entry for each of the last few planes.
  void predict(const Matrix& inputs, std::span<double* const> outputs) {
    const int wanted = plan_.plane(0).shape.size();
    require(inputs.rows() == 0 || inputs.columns() == wanted, "The network takes ", wanted,
            wanted == 1 ? " input" : " inputs", ", but each row has ", inputs.columns(), ".");
    const RowRange all{nullptr, 0, inputs.rows()};
    for (int first = 0; first < all.count; first += blockRows_) {
      const RowRange rows = all.part(first, blockRows_);
      if (!space_ || space_->rows < rows.count) space_.emplace(plan_, rows.count, Purpose::Predict);
      loadRows(inputs, rows, plan_.plane(0), space_->a[0]);
      forwardFinite(plan_, parameters_, *space_, rows.count);
      int index = plan_.stageCount() + 1 - static_cast<int>(outputs.size());
      for (double* out : outputs) {
        const Plane& plane = plan_.plane(index);
        readRows(plane, space_->a[index++], rows.count, out + static_cast<std::size_t>(first) * plane.shape.size());
      }
    }
  }

 private:
  Plan plan_;
  Parameters<T> parameters_;
  int blockRows_;
  std::optional<Workspace<T>> space_;
};

}  // namespace

struct Predictor::Implementation {
  template <class T>
  Implementation(std::in_place_type_t<PredictorIn<T>> type, const Architecture& network, const Weights& weights)
      : typed(type, network, weights), inputs(network.input.size()), outputs(network.output().units) {}

  void predict(const Matrix& rows, std::span<double* const> planes) {
    std::visit([&](auto& predictor) { predictor.predict(rows, planes); }, typed);
  }

  template <class Stored>
  void predict(std::span<const Stored> values, Element element, std::span<double> results) {
    const auto rows = static_cast<int>(values.size() / inputs);
    require(values.size() % inputs == 0 && std::ssize(results) == rows * outputs, "The network takes rows of ", inputs,
            " numbers, and gives rows of ", outputs, ".");
    const Bytes borrowed = SharedArray<Stored>(nullptr, values).template as<std::uint8_t>();
    double* const planes[] = {results.data()};
    predict(Matrix(rows, inputs, element, borrowed), planes);
  }

  std::variant<PredictorIn<float>, PredictorIn<double>> typed;
  int inputs;
  int outputs;
};

Predictor::Predictor(const Architecture& network, const Weights& weights, Precision precision)
    : implementation_(
          precision == Precision::Single
              ? std::make_unique<Implementation>(std::in_place_type<PredictorIn<float>>, network, weights)
              : std::make_unique<Implementation>(std::in_place_type<PredictorIn<double>>, network, weights)) {}

Predictor::~Predictor() = default;

void Predictor::predict(std::span<const float> inputs, std::span<double> outputs) {
  implementation_->predict(inputs, Element::Float, outputs);
}

void Predictor::predict(std::span<const double> inputs, std::span<double> outputs) {
  implementation_->predict(inputs, Element::Double, outputs);
}

Matrix Predictor::predict(const Matrix& inputs) {
  std::vector<double> outputs(static_cast<std::size_t>(inputs.rows()) * implementation_->outputs);
  double* const planes[] = {outputs.data()};
  implementation_->predict(inputs, planes);
  return {inputs.rows(), implementation_->outputs, std::move(outputs)};
}

std::vector<Matrix> Predictor::activations(const Matrix& inputs) {
  const Plan& plan = std::visit([](auto& typed) -> const Plan& { return typed.plan(); }, implementation_->typed);
  std::vector<std::vector<double>> values(plan.stages.size());
  std::vector<double*> planes(values.size());
  for (int i = 0; i < plan.stageCount(); ++i) {
    values[i].resize(static_cast<std::size_t>(inputs.rows()) * plan.stages[i].out.shape.size());
    planes[i] = values[i].data();
  }
  implementation_->predict(inputs, planes);
  std::vector<Matrix> layers(values.size());
  for (int i = 0; i < plan.stageCount(); ++i) {
    layers[i] = Matrix(inputs.rows(), plan.stages[i].out.shape.size(), std::move(values[i]));
  }
  return layers;
}

}  // namespace thetalab
