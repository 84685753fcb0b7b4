#include "app/notice.h"

#include "app/state.h"
#include "base/packet_writer.h"

namespace thetalab::app {

void perform(const Notice& notice, Context& context) {
  context.state.notice = notice;
  context.send("notice", Packet(Json{{"text", notice.text}, {"isWarning", notice.isWarning}}));
}

void inform(Context& context, const std::string& text) { perform(Notice{text}, context); }

void warn(Context& context, const std::string& text) { perform(Notice{text, true}, context); }

void withdrawComplaint(Context& context) {
  if (!context.state.notice.isPassing) return;
  context.send("notice-withdrawn", Packet(Json(std::exchange(context.state.notice, {}).text)));
}

void announce(Context& context, const std::string& text) { context.send("announce", Packet(Json(text))); }

void perform(const CopyText& copy, Context& context) {
  context.send("clipboard", Packet(Json{{"text", copy.text}, {"confirmation", copy.confirmation}}));
}

}  // namespace thetalab::app
