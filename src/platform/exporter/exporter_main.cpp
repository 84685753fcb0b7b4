// The worker that writes files: {id, format, experiment, train?, test?} -> {id, bytes} or {id, error}.
// The experiment comes without its rows, which follow as matrices where the file needs them.
#include "document/codec.h"
#include "formats/export/writers.h"
#include "platform/requests.h"

namespace thetalab::platform {
namespace {

Split splitOf(const Field& field) { return field ? Split{field["x"].matrix(), field["y"].matrix()} : Split{}; }

Bytes write(const Field& request) {
  const std::string format = request["format"].text();
  Document document = decode(request["experiment"].bytes().span());
  if (format == "numpy") return exporting::numpyScript(document);
  if (format == "mat") return exporting::matFile(document);
  if (format == "onnx") return exporting::onnxModel(document);
  const Split train = splitOf(request["train"]);
  const Split test = splitOf(request["test"]);
  if (format == "csv") return exporting::predictionsCsv(document, train, test);
  if (auto* rows = std::get_if<GivenRows>(&document.data)) {
    rows->train = train;
    rows->test = test;
  }
  return encode(document);
}

void answer(const Field& request, PacketWriter& out, Json& reply) { reply["bytes"] = out.add(write(request)); }

}  // namespace

void receive(std::string_view, const Packet& packet) { replyTo(packet, "exported", answer); }

}  // namespace thetalab::platform
