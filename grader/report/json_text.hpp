// For this folder's own files: the JSON library is slow to compile, so it stays out of the others.
#pragma once
#include <nlohmann/json.hpp>
#include <string>

namespace astarlab::grader {

using Json = nlohmann::ordered_json;

// A student's text may hold any bytes. Those that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace astarlab::grader
