#include "app/exporting.h"

#include <algorithm>

#include "app/plane.h"
#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"
#include "document/bulk.h"
#include "document/codec.h"
#include "formats/export/csv.h"
#include "formats/export/markup.h"

namespace thetalab::app {
namespace {

/// About a tenth of a second of compression.
constexpr std::size_t kMostBytesOnPage = 4'000'000;

struct Format {
  std::string_view id;
  std::string_view ending;
  std::optional<Figure> figure;
};

constexpr Format kFormats[] = {
    {"experiment", ".thetalab"},
    {"numpy", ".py"},
    {"mat", ".mat"},
    {"onnx", ".onnx"},
    {"svg", "_diagram.svg", Figure::Diagram},
    {"png", "_diagram.png", Figure::Diagram},
    {"csv", "_predictions.csv"},
    {"map-svg", "_map.svg", Figure::Map},
    {"map-png", "_map.png", Figure::Map},
    {"curves-svg", "_curves.svg", Figure::Curves},
    {"curves-png", "_curves.png", Figure::Curves},
    {"curves-csv", "_curves.csv"},
};

const Format& formatOf(std::string_view id) {
  std::vector<std::string> ids;
  for (const Format& format : kFormats) {
    if (format.id == id) return format;
    ids.emplace_back(format.id);
  }
  fail("There is no format called \"", id, "\". There are ", joined(ids, ", "), ".");
}

Bytes curvesCsv(const State& state) {
  exporting::CsvWriter csv;
  csv.text(searchesLines(state.document.training.optimizer) ? "iteration" : "epoch");
  for (const char* name : {"cost", "accuracy", "test loss", "test accuracy"}) csv.text(name);
  csv.endRow();
  for (const auto& [epochs, cost, accuracy, testLoss, testAccuracy] : state.run.record.curve) {
    for (const auto& value : {std::optional(epochs), std::optional(cost), accuracy, testLoss, testAccuracy})
      csv.number(value);
    csv.endRow();
  }
  return csv.finish();
}

void hand(Context& context, const char* channel, Exporting::Job job, PacketWriter& out, Json request) {
  Exporting& exporting = context.state.exporting;
  request["id"] = ++exporting.lastId;
  exporting.jobs[exporting.lastId] = std::move(job);
  context.send(channel, out.finish(std::move(request)));
}

/// Rows cross as they are, and only if the file needs them.
void askWorker(Context& context, Exporting::Job job, const Split* train = nullptr, const Split* test = nullptr) {
  PacketWriter out;
  Json request = {{"format", job.format}};
  request["experiment"] = out.add(encode(withoutBulk(context.state.document), Saved::Everything, Packing::Quick));
  for (const auto& [name, split] : {std::pair("train", train), std::pair("test", test)}) {
    if (split != nullptr && split->rows() > 0) request[name] = {{"x", out.add(split->x)}, {"y", out.add(split->y)}};
  }
  hand(context, "export", std::move(job), out, std::move(request));
}

void exportExperiment(Context& context, const Exporting::Job& job) {
  const Document& document = context.state.document;
  if (bulkOf(document) + sizeof(float) * document.weights.size() <= kMostBytesOnPage) {
    return job.done(context, encode(document));
  }
  const auto* rows = std::get_if<GivenRows>(&document.data);
  if (rows == nullptr) return askWorker(context, job);
  askWorker(context, job, &rows->train, &rows->test);
}

void exportWithRows(Context& context, const Exporting::Job& job) {
  const State& state = context.state;
  const std::string obstacle = obstacleTo(state, job.format);
  require(obstacle.empty(), obstacle);
  if (job.format == "csv") return askWorker(context, job, &state.data.rows->train, &state.data.rows->test);
  if (job.format == "curves-csv") return job.done(context, curvesCsv(state));
  const Bytes svg = exporting::bytesOf(state.exporting.drawFigure(state, *formatOf(job.format).figure));
  if (job.format.ends_with("svg")) return job.done(context, svg);
  PacketWriter out;
  hand(context, "export-png", job, out, {{"svg", out.add(svg)}});
}

void begin(Context& context, const Exporting::Job& job) {
  if (job.format == "experiment") return exportExperiment(context, job);
  if (!formatOf(job.format).figure && !job.format.ends_with("csv")) return askWorker(context, job);
  whenDataReady(context, [job](Context& later) { exportWithRows(later, job); }, job.failed);
}

/// Safe on every system, and a name that Python can import.
std::string fileStemOf(std::string_view title) {
  constexpr std::size_t kLongest = 60;
  std::string stem;
  for (const char letter : lowercase(title)) {
    const auto byte = static_cast<std::uint8_t>(letter);
    const bool continuesLetter = (byte & 0xC0) == 0x80;
    if (stem.size() >= kLongest && !continuesLetter) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += letter;
    } else if (!stem.empty() && stem.back() != '_') {
      stem += '_';
    }
  }
  if (stem.ends_with('_')) stem.pop_back();
  return stem.empty() ? "experiment" : stem;
}

}  // namespace

bool Exporting::isBusyWith(std::string_view format) const {
  return std::ranges::any_of(jobs, [format](const auto& entry) { return entry.second.format == format; });
}

std::string obstacleTo(const State& state, std::string_view format) {
  if (format.starts_with("curves") && state.run.record.curve.empty()) return "There are no curves until you train.";
  if (format.starts_with("map") && planeOf(state) == nullptr) return "These data have no decision map.";
  return {};
}

void offerFile(Context& context, std::string_view ending, const Bytes& bytes, std::optional<std::string_view> title) {
  PacketWriter out;
  const std::string name = concat(fileStemOf(title.value_or(context.state.document.title)), ending);
  context.send("offer-file", out.finish({{"name", name}, {"bytes", out.add(bytes)}}));
  announce(context, concat("Downloading ", name));
}

void perform(const Export& request, Context& context) {
  const std::string_view ending = formatOf(request.format).ending;
  begin(context,
        {request.format, [ending](Context& later, const Bytes& bytes) { offerFile(later, ending, bytes); }, warn});
}

void exportFile(Context& context, const Call& call, const Field& request) {
  const auto resolve = [call](Context& later, const Bytes& bytes) {
    PacketWriter out;
    call.resolve(later, out.finish(out.add(bytes)));
  };
  begin(context, {request["format"].text(), resolve, call.rejecter()});
}

void receiveExported(Context& context, const Field& news) {
  auto& jobs = context.state.exporting.jobs;
  const auto giveUp = [&](const Exporting::Job& job) {
    job.failed(context, concat("The export failed, and your work is unchanged. ", news["error"].text()));
  };
  if (!news["id"]) {
    for (const auto& [id, job] : std::exchange(jobs, {})) giveUp(job);
    return;
  }
  const auto job = jobs.extract(news["id"].integer());
  if (!job) return;
  if (news["error"]) return giveUp(job.mapped());
  job.mapped().done(context, news["bytes"].bytes());
}

}  // namespace thetalab::app
