// The importer's worker. It holds the file that was last opened, and answers each request with one packet:
//   {files, options} -> {preview}     {options} -> {preview}     {accept: true} -> {offer}
// Anything that fails is answered with {error}, and a preview too if other options might help. Each answer carries its
// request's id.
#include <emscripten.h>

#include "formats/import/importer.h"
#include "formats/import/preview.h"
#include "platform/requests.h"

// Packets wait until the call into the module returns, which is too late for progress.
// clang-format off
EM_JS(void, postProgress, (double share), { Module["onProgress"](share); })
// clang-format on

namespace thetalab::platform {
namespace {

importing::Importer importer;

void carryOut(const Field& request, PacketWriter& out, Json& reply) {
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

void answer(const Field& request, PacketWriter& out, Json& reply) {
  try {
    carryOut(request, out, reply);
  } catch (const std::exception&) {
    if (importer.table() != nullptr) reply["preview"] = out.add(pack(importing::previewOf(importer)));
    throw;
  }
}

}  // namespace

void receive(std::string_view, const Packet& packet) { replyTo(packet, "importer", answer); }

}  // namespace thetalab::platform
