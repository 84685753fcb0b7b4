// The links that the Share dialog offers. They are made only while it is open.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/action.h"
#include "app/trainer_link.h"
#include "base/field.h"
#include "nn/evaluation.h"

namespace thetalab::app {

/// Longer messages are refused by some chats, and longer links are cut by some mail programs.
constexpr std::size_t kChatCharacters = 2'000;
/// A denser code is hard to scan from a screen.
constexpr std::size_t kQrCharacters = 1'200;

enum class LinkKind : std::uint8_t { Exact, Rounded, SetupAlone };

struct SharedLink {
  std::string text;  ///< empty if it would pass the limit on links

  bool isShort() const { return !text.empty() && text.size() <= kChatCharacters; }
};

struct QrCode {
  std::string text;
  int side = 0;   ///< 0 until it arrives
  Bytes modules;  ///< side × side, 1 for dark
};

struct Sharing {
  bool isEmbedded = false;

  /// What the links hold. During training its weights stay those of the moment when the dialog opened.
  std::optional<Document> subject;
  /// One for each LinkKind. The other two are made only if the exact one is not short.
  std::array<SharedLink, 3> links;
  /// Of the exact and the rounded weights.
  std::array<std::optional<Evaluation>, 2> scores;
  std::array<RequestId, 2> requests{};
  bool isScoring = false;
  LinkKind chosen = LinkKind::Exact;
  QrCode qr;
  /// What the link on the clipboard holds.
  std::optional<Document> copied;

  bool isCopyStale() const { return copied && copied != subject; }
  const SharedLink& link(LinkKind kind) const { return links[static_cast<int>(kind)]; }
};

/// Opens the dialog, and copies the exact link if it is short.
struct Share {};

/// Copies the chosen link.
struct CopyLink {};

struct ChooseLink {
  LinkKind kind = LinkKind::Exact;
};

/// A keystroke in the note. A run of them is one undo step.
struct WriteNote {
  std::string note;
};

/// Opens the present experiment in a new tab, from the embedded view.
struct OpenFullLab {};

void perform(const Share&, Context& context);
void perform(const CopyLink&, Context& context);
void perform(const ChooseLink& choose, Context& context);
void perform(const WriteNote& write, Context& context);
void perform(const OpenFullLab&, Context& context);

/// Commits a change of words alone. A run of them with one label is one undo step.
void commitTyping(Context& context, const std::string& label, Document next);
/// Whether the lab is a file on this computer, whose address opens nowhere else.
bool linksStayHere(const State& state);

/// HTML that sets the compact view of a link into another page.
std::string embedSnippet(const std::string& link, const std::string& title);

/// {text, side, modules}
void receiveQrCode(Context& context, const Field& code);
void settleSharing(Context& context);

}  // namespace thetalab::app
