#include "app/address.h"

#include "app/state.h"
#include "base/text.h"
#include "document/link.h"

namespace thetalab::app {

std::string linkTo(const State& state, const Document& document) {
  return concat(state.address, "#", fragmentOf(document));
}

void receiveAddress(Context& context, const Field& address) {
  const std::string text = address.text();
  const std::size_t hash = std::min(text.find('#'), text.size());
  context.state.address = text.substr(0, hash);
  if (hash + 1 < text.size()) perform(OpenSource{text}, context);
}

}  // namespace thetalab::app
