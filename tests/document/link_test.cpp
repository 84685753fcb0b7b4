#include "document/link.h"

#include "document/base64url.h"
#include "document/documents.h"
#include "document/edits.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

std::string linkOf(const Document& document, Saved saved = Saved::Everything) {
  return "https://example.org/courses/machine-learning/2027/theta-lab/#" + fragmentOf(document, saved);
}

}  // namespace

TEST_CASE("base64url follows RFC 4648") {
  const std::vector<std::uint8_t> bytes = {'f', 'o', 'o', 'b', 0xfb, 0xff, 0xfe};
  CHECK(toBase64Url(std::span(bytes).first(4)) == "Zm9vYg");
  CHECK(toBase64Url(std::span(bytes).last(3)) == "-__-");
  CHECK(fromBase64Url(toBase64Url(bytes)) == bytes);
}

TEST_CASE("a link restores every bit") {
  for (const Document& document : elaborateDocuments()) CHECK(same(openLink(linkOf(document)), document));
  CHECK(same(openLink("#preset=xnor&embed=1"), openPreset("xnor")));
}

TEST_CASE("links are short") {
  const std::size_t small = linkOf(scrambled(openPreset("learn-xor"))).size();
  const Document digits = scrambled(openPreset("course-digits"));
  const std::size_t exact = linkOf(digits).size();
  const std::size_t rounded = linkOf(withRoundedWeights(digits, 8)).size();
  const std::size_t alone = linkOf(digits, Saved::SetupAlone).size();
  MESSAGE("characters: ", small, ", ", exact, ", ", rounded, ", ", alone);
  CHECK(small < 600);
  CHECK(exact < 60'000);
  CHECK(rounded < exact / 2);
  CHECK(alone < 600);
  CHECK(same(openLink(linkOf(digits, Saved::SetupAlone)), openPreset("course-digits")));
}

TEST_CASE("the setup alone keeps frozen weights") {
  Document document = openPreset("xnor");
  setFrozen(document, 0, 6, true);
  const Document reopened = openLink(linkOf(document, Saved::SetupAlone));
  CHECK(reopened.weights.slice(0, 6).copy() == std::vector<double>{20, -20, 20, -20, -30, 10});
  CHECK(std::abs(reopened.weights[6]) < 2);
}

TEST_CASE("links survive mail and chat") {
  const Document document = scrambled(openPreset("learn-xor"));
  const std::string link = linkOf(document);
  const auto wrapped = [&](std::string_view lineEnd) {
    std::string out;
    for (std::size_t at = 0; at < link.size(); at += 72) out += concat(link.substr(at, 72), lineEnd);
    return out;
  };
  const std::string escaped = replaced(replaced(link, "#", "%23"), "=", "%3D");
  for (const std::string& mangled :
       {wrapped("\r\n"), wrapped("\n> "), wrapped("%20"), wrapped("\u200b"), link + ").", "<" + link + ">",
        "Problem #2: “" + link + "”, see you at 9", "[my net](" + link + ")", escaped,
        "https://scanner.example/?url=" + escaped + "&data=05", link + "&embed=1", fragmentOf(document)}) {
    CAPTURE(mangled);
    CHECK(looksLikeLink(mangled));
    CHECK(same(openLink(mangled), document));
  }
  CHECK(same(openLink("https://example.org/#preset=or."), openPreset("or")));
}

TEST_CASE("a link, sound or not, is told from a table and from a preset's id") {
  for (const char* link : {"https://example.org/lab/", " #nonsense\n", "dataset=spiral", "playground.tensorflow.org"}) {
    CHECK_MESSAGE(looksLikeLink(link), std::string(link));
  }
  for (const char* other :
       {"", "learn-xor", "12:30", "x,y\n1,2\n", "#\tx\n1\t2", "url,spam\nhttp://a.example/?q=1&lab=2,1",
        "http://a.example/?q=1&x=2,1\nhttp://b.example/,0"}) {
    CHECK_MESSAGE(!looksLikeLink(other), std::string(other));
  }
}

TEST_CASE("a link that is cut or changed anywhere says so") {
  const std::string fragment = fragmentOf(scrambled(openPreset("learn-xor")));
  for (std::size_t length = 4; length + 1 < fragment.size(); ++length) {
    CHECK_REFUSED(openLink(fragment.substr(0, length)), "cut short");
  }
  for (std::size_t at = 4; at + 2 < fragment.size(); ++at) {
    std::string changed = fragment;
    changed[at] = changed[at] == 'A' ? 'g' : 'A';
    CHECK_THROWS_AS(openLink(changed), Error);
  }
  CHECK_REFUSED(openLink("https://example.org/lab/"), "holds no experiment");
}

TEST_CASE("a link too long for a browser is refused") {
  CHECK_REFUSED(fragmentOf(openPreset("image-dense")), "Save it as a file");
}
