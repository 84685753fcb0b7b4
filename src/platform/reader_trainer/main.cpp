// reader_trainer MNIST_FOLDER EXPERIMENT_FILE: trains the drawing pad's network with the lab's own engine.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <numbers>

#include "base/error.h"
#include "data/stroke_raster.h"
#include "document/codec.h"
#include "document/edits.h"
#include "engine/worker.h"
#include "platform/reader_trainer/examples.h"

namespace thetalab::reader {
namespace {

constexpr int kRounds = 32;
constexpr int kExamplesPerRound = 50'000;
constexpr double kWrittenShare = 0.5;
constexpr double kFirstRate = 0.002;
/// Leaves about ten bits for each weight in the file.
constexpr int kWeightBits = 5;
constexpr Shape kImage = {kMnistSide, kMnistSide, 1};

/// MNIST's four IDX files, without their headers, are the asset.
Dataset readMnist(const std::filesystem::path& folder) {
  std::vector<std::uint8_t> asset;
  for (const auto& [name, header] : {std::pair("train-images-idx3-ubyte", 16), std::pair("t10k-images-idx3-ubyte", 16),
                                     std::pair("train-labels-idx1-ubyte", 8), std::pair("t10k-labels-idx1-ubyte", 8)}) {
    std::ifstream file(folder / name, std::ios::binary);
    require(file.seekg(header).good(), "Cannot read ", (folder / name).string(), ". Run make setup.");
    asset.insert(asset.end(), std::istreambuf_iterator(file), {});
  }
  return buildDataset(DigitSet{DigitSource::Mnist, kMnistSide}, std::move(asset));
}

Document untrainedReader() {
  using enum Activation;
  Document document{.title = "Digit reader", .data = DigitSet{DigitSource::Course, kMnistSide}};
  document.network = {kImage,
                      {Layer::conv(16, 5, Relu), Layer::pool(2), Layer::conv(32, 3, Relu), Layer::conv(48, 3, Relu),
                       Layer::pool(2), Layer::dense(48, Relu), Layer::dense(10, Softmax)}};
  // The settings that the preset opens with: gentle, so that training on a user's drawings undoes little.
  document.training = {
      .optimizer = Optimizer::Adam, .rate = 0.0001, .batch = 64, .start = {StartScheme::He}, .stop = {1}};
  redrawWeights(document);
  return document;
}

Weights trainOneEpoch(const Document& document, const Split& examples, double rate) {
  engine::Job job = {document.network, document.weights, {}, document.training, document.seed};
  job.training.rate = rate;
  job.training.lambda = 1;
  engine::Worker worker;
  worker.take({1, engine::UseData{{examples, {}, kImage, Task::Classes}}});
  worker.take({2, engine::Train{.run = 1, .job = job, .until = {.epochs = 1}}});
  const engine::Reply reply = worker.runUntilIdle().back();
  if (const auto* failure = std::get_if<engine::Failure>(&reply.body)) fail(failure->message);
  const auto& last = std::get<engine::Snapshot>(reply.body);
  require(last.stopped == engine::Stop::Done, last.advice);
  return last.weights;
}

void report(std::string_view stage, const Document& document, const Dataset& checks) {
  const Evaluation scores = evaluate(document.network, document.weights, checks, document.training);
  std::puts(concat(stage, ": ", percent(*scores.train.accuracy, 2), " of unseen synthetic strokes, ",
                   percent(*scores.test->accuracy, 2), " of MNIST's test set")
                .c_str());
  std::fflush(stdout);
}

void trainReader(const char* mnistFolder, const char* path) {
  const Dataset mnist = readMnist(mnistFolder);
  Document document = untrainedReader();
  Rng rng(document.seed);
  const Dataset checks = {makeExamples(mnist.train, 5'000, 1, rng), mnist.test, kImage, Task::Classes};
  for (int round = 0; round < kRounds; ++round) {
    const double rate = kFirstRate * (1 + std::cos(std::numbers::pi * round / kRounds)) / 2;
    document.weights = trainOneEpoch(document, makeExamples(mnist.train, kExamplesPerRound, kWrittenShare, rng), rate);
    report(concat("Round ", round + 1, " of ", kRounds), document, checks);
  }
  document = withRoundedWeights(document, kWeightBits);
  const Bytes bytes = encode(document);
  report(concat("Rounded, in ", grouped(std::ssize(bytes)), " bytes"), document, checks);
  std::ofstream file(path, std::ios::binary);
  require(file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush().good(), "Cannot write ",
          path, ".");
}

}  // namespace
}  // namespace thetalab::reader

int main(int count, char** arguments) {
  try {
    thetalab::require(count == 3, "Usage: reader_trainer MNIST_FOLDER EXPERIMENT_FILE");
    thetalab::reader::trainReader(arguments[1], arguments[2]);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
