#include "document/playground.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "data/point_set.h"
#include "model/limits.h"

namespace thetalab {
namespace {

constexpr std::string_view kSettingKeys[] = {
    "problem",      "dataset",      "regDataset",   "noise",     "percTrainData",  "seed",
    "networkShape", "activation",   "learningRate", "batchSize", "regularization", "regularizationRate",
    "initZero",     "showTestData", "discretize",   "hideText",  "tutorial",       "collectStats"};

/// Playground's name for a control, and ours.
constexpr std::pair<std::string_view, std::string_view> kControls[] = {
    {"playButton", "run.train"},           {"stepButton", "run.step"},      {"resetButton", "run.reset"},
    {"learningRate", "training.rate"},     {"batchSize", "training.batch"}, {"activation", "network.activation"},
    {"numHiddenLayers", "network.layers"}, {"dataset", "data.pattern"},     {"noise", "data.noise"},
    {"percTrainData", "data.split"},       {"showTestData", "map.test"},    {"discretize", "map.discrete"}};

constexpr double kStartingReach = 0.5;
constexpr double kStartingBias = 0.1;

/// Reads fields by Playground's rules, under which an empty value is no value.
class Settings {
 public:
  explicit Settings(const LinkFields& fields) : fields_(fields) {}

  std::string_view text(std::string_view key, std::string_view otherwise) const {
    const auto field = fields_.find(key);
    return field == fields_.end() || (field->second.empty() && key != "networkShape") ? otherwise
                                                                                      : std::string_view(field->second);
  }

  bool flag(std::string_view key, bool otherwise = false) const {
    return text(key, otherwise ? "true" : "false") != "false";
  }
  bool hides(std::string_view name) const { return flag(concat(name, "_hide")); }

  double number(std::string_view key, std::string_view otherwise) const {
    const std::optional<double> value = parseNumber(text(key, otherwise));
    if (!value) reject(key, "a number");
    return *value;
  }

  /// The first choice is the default.
  template <class Enum>
  Enum choice(std::string_view key, std::initializer_list<Enum> choices) const {
    std::vector<std::string> ids;
    for (const Enum option : choices) {
      if (ids.emplace_back(idOf(option)) == text(key, idOf(*choices.begin()))) return option;
    }
    reject(key, concat("one of ", joined(ids, ", ")));
  }

  [[noreturn]] static void reject(std::string_view key, std::string_view wanted) {
    fail("In this Playground link, ", key, " must be ", wanted, ". The link may be cut short.");
  }

 private:
  const LinkFields& fields_;
};

PointSet readPoints(const Settings& settings) {
  using enum PointPattern;
  PointSet set;
  const std::string_view problem = settings.text("problem", "classification");
  if (problem != "classification" && problem != "regression")
    Settings::reject("problem", "classification or regression");
  set.pattern = problem == "regression" ? settings.choice("regDataset", {Plane, Cones})
                                        : settings.choice("dataset", {Circle, Xor, Gauss, Spiral});
  const double noise = settings.number("noise", "0");
  set.noise = noise > 80 ? 50 : std::max(noise, 0.0);
  set.trainPercent = settings.number("percTrainData", "50");
  set.seed = settings.text("seed", set.seed);
  for (int i = 0; i < kFeatureCount; ++i) {
    const std::string_view id = idOf(static_cast<Feature>(i));
    set.features[i] = settings.flag(id, set.features[i]) && !settings.hides(id);
  }
  validate(set);
  return set;
}

Architecture readNetwork(const Settings& settings, const DataOutline& data) {
  using enum Activation;
  const Activation activation = settings.choice("activation", {Tanh, Relu, Sigmoid, Linear});
  Architecture network{data.input, {}, Loss::Squared};
  for (std::string_view rest = settings.text("networkShape", "4,2"); !rest.empty();) {
    const std::string_view item = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    const double units = parseNumber(item).value_or(0);
    if (units < 1 || units > limits::kUnits || units != std::floor(units)) {
      Settings::reject("networkShape", concat("widths from 1 to ", grouped(limits::kUnits), " with commas between"));
    }
    network.layers.push_back(Layer::dense(static_cast<int>(units), activation));
  }
  network.layers.push_back(Layer::dense(1, data.task == Task::Regression ? Linear : Tanh));
  return network;
}

TrainingSettings readTraining(const Settings& settings, double trainingRows) {
  TrainingSettings training{
      .rate = settings.number("learningRate", "0.03"), .shuffle = false, .precision = Precision::Double};
  training.batch = static_cast<int>(std::clamp<double>(settings.number("batchSize", "10"), 1, limits::kRows));
  // Playground's rate is not divided by the number of rows, as ours is.
  const double penalty = settings.number("regularizationRate", "0") * trainingRows;
  if (settings.text("regularization", "none") == "L1") training.l1 = penalty;
  if (settings.text("regularization", "none") == "L2") training.lambda = penalty;
  training.start = {settings.flag("initZero") ? StartScheme::Zeros : StartScheme::Range, -kStartingReach,
                    kStartingReach};
  return training;
}

Weights drawAsPlayground(const ParameterLayout& layout, SeedRandom& random) {
  std::vector<double> weights(layout.count, kStartingBias);
  for (const LayerLayout& layer : layout.layers) {
    for (int unit = 0; unit < layer.units; ++unit) {
      for (int from = 0; from < layer.fanIn; ++from) {
        weights[layer.weightIndex(from, unit)] = random.uniform(-kStartingReach, kStartingReach);
      }
    }
  }
  return weights;
}

std::vector<std::string> hiddenControls(const Settings& settings) {
  std::vector<std::string> hidden;
  for (const auto& [theirs, ours] : kControls) {
    if (settings.hides(theirs)) hidden.emplace_back(ours);
  }
  // Playground has a kind of penalty and a rate. We have a rate for each kind.
  for (const auto& [kind, ours] : {std::pair("L2", "training.lambda"), std::pair("L1", "training.l1")}) {
    const bool cannotBeChosen = settings.hides("regularization") && settings.text("regularization", "none") != kind;
    if (cannotBeChosen || settings.hides("regularizationRate")) hidden.emplace_back(ours);
  }
  for (const Name& feature : namesOf(Feature())) {
    if (settings.hides(feature.id)) hidden.push_back(concat("data.feature.", feature.id));
  }
  return hidden;
}

}  // namespace

bool hasPlaygroundKey(const LinkFields& fields) {
  return std::ranges::any_of(fields, [](const auto& field) {
    const std::string_view key = field.first;
    return key.ends_with("_hide") || std::ranges::contains(kSettingKeys, key) ||
           std::ranges::contains(namesOf(Feature()), key, &Name::id);
  });
}

Document openPlayground(const LinkFields& fields) {
  const Settings settings(fields);
  const PointSet set = readPoints(settings);
  SeedRandom random(set.seed);
  const auto trainingRows = std::ranges::count(generatePoints(set, random), false, &LabelledPoint::isTest);
  Document document{
      .title = "From TensorFlow Playground", .data = set, .network = readNetwork(settings, outlineOf(set))};
  const ParameterLayout layout = layoutOf(document.network);
  document.weights =
      settings.flag("initZero") ? Weights(std::vector<double>(layout.count)) : drawAsPlayground(layout, random);
  document.training = readTraining(settings, static_cast<double>(trainingRows));
  document.restrictions.hidden = hiddenControls(settings);
  validate(document);
  return document;
}

}  // namespace thetalab
