#include "app/address.h"

#include "app/state.h"
#include "base/text.h"
#include "document/link.h"

namespace thetalab::app {
namespace {

constexpr std::string_view kEmbed = "#embed&";

void openFragment(Context& context, const std::string& fragment) {
  perform(OpenSource{fragment}, context);
  if (!lessonNamedBy(fragment)) context.state.saving.work.isLinked = true;
}

}  // namespace

std::string linkTo(const State& state, const Document& document, Saved saved) {
  return concat(state.address, "#", fragmentOf(document, saved));
}

std::string embeddedLink(std::string_view link) { return replaced(link, "#", kEmbed); }

void receiveAddress(Context& context, const Field& address) {
  State& state = context.state;
  const std::string text = address.text();
  const std::size_t hash = std::min(text.find('#'), text.size());
  const std::string fragment = text.substr(hash);
  const bool isFirst = state.address.empty();
  state.address = text.substr(0, hash);
  const auto opened = [](Context& later, const auto&...) { later.send("address-open"); };
  whenDataReady(context, opened, opened);
  if (isFirst) state.sharing.isEmbedded = fragment.starts_with(kEmbed);
  if (isFirst && !state.sharing.isEmbedded) context.send("storage-list");
  if (!lessonNamedBy(fragment)) perform(LeaveLesson{}, context);
  if (!isFirst) forgetAddress(state);
  if (fragment.size() > 1) openFragment(context, fragment);
  if (isFirst) state.history = {};  // what the page began with was never the user's
}

}  // namespace thetalab::app
