#include "report/user_text.hpp"

#include "common/text.hpp"
#include "report/json_text.hpp"

namespace astarlab::grader {

std::string clipped(std::string_view text, std::size_t most_bytes) {
  const auto as_utf8 = [](const std::string& bytes) -> std::string {
    return Json::parse(json_text(bytes));
  };
  std::string shown = as_utf8(printable(text));
  if (shown.size() <= most_bytes) return shown;
  while (most_bytes > 0 && (shown[most_bytes] & 0xC0) == 0x80) --most_bytes;
  return shown.substr(0, most_bytes) + " [cut]";
}

std::string xml_text(std::string_view text, std::size_t most_bytes) {
  const std::string shown = clipped(text, most_bytes);
  std::string xml;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    // U+FFFE and U+FFFF are UTF-8, but XML forbids them.
    if (shown.compare(at, 3, "\uFFFE") == 0 || shown.compare(at, 3, "\uFFFF") == 0) {
      xml += "\uFFFD";
      at += 2;
    } else if (std::string_view("<>&\"").find(shown[at]) != std::string_view::npos) {
      xml += concat("&#", static_cast<int>(shown[at]), ";");
    } else {
      xml += shown[at];
    }
  }
  return xml;
}

}  // namespace astarlab::grader
