// A student's text may hold any bytes, and any number of them. These make it fit to show.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace astarlab::grader {

// Valid UTF-8 without control characters, cut visibly at about `most_bytes`.
std::string clipped(std::string_view text, std::size_t most_bytes);

// Clipped, for an element or a quoted attribute of XML or HTML.
std::string xml_text(std::string_view text, std::size_t most_bytes = 500);

}  // namespace astarlab::grader
