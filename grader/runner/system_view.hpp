// What a confined program sees of the machine.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace astarlab::grader {

// The compiler, the system's libraries and their headers. Not the whole of /usr, where a course's
// own files may lie (/usr/src/app, /usr/local/share/astarlab).
const std::vector<std::string>& readable_system_paths();

// The command that starts the launcher in new namespaces, with those paths and `scratch` alone.
std::vector<std::string> bubblewrap_command(const std::filesystem::path& launcher,
                                            const std::filesystem::path& scratch);

}  // namespace astarlab::grader
