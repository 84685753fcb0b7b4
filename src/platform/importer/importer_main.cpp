// The importer's worker. It holds the file that was last opened, and answers each request with one packet:
//   {files, options} -> {preview}     {options} -> {preview}     {accept: true} -> {offer}
// Anything that fails is answered with {error}, and a preview too if other options might help. Each answer carries its
// request's id.
#include <emscripten.h>

#include "base/error.h"
#include "base/packet_writer.h"
#include "formats/import/importer.h"
#include "formats/import/preview.h"
#include "platform/port.h"

// Packets wait until the call into the module returns, which is too late for progress.
// clang-format off
EM_JS(void, postProgress, (double share), { Module["onProgress"](share); })
// clang-format on

namespace thetalab::platform {
namespace {

importing::Importer importer;

void answer(const Field& request, PacketWriter& out, Json& reply) {
  if (request["accept"]) {
    reply["offer"] = out.add(pack(importer.offer(postProgress)));
    return;
  }
  const importing::Choices choices = importing::readChoices(request["options"]);
  if (request["files"]) {
    std::vector<importing::File> files;
    for (const Field& file : request["files"].items()) files.push_back({file["name"].text(), file["bytes"].bytes()});
    importer.open(files, choices, postProgress);
    importer.addNotes(request["notes"].texts());
  } else {
    importer.choose(choices);
  }
  reply["preview"] = out.add(pack(importing::previewOf(importer)));
}

}  // namespace

void receive(std::string_view, const Packet& packet) {
  const Field request(packet);
  PacketWriter out;
  Json reply = {{"id", request["id"].integer()}};
  try {
    answer(request, out, reply);
  } catch (const std::exception& failure) {
    reply["error"] = explain(failure);
    if (importer.table() != nullptr) reply["preview"] = out.add(pack(importing::previewOf(importer)));
  }
  send("importer", out.finish(std::move(reply)));
}

}  // namespace thetalab::platform
