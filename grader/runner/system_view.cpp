#include "runner/system_view.hpp"

#include <unistd.h>

#include <set>

namespace astarlab::grader {

const std::vector<std::string>& readable_system_paths() {
  static const std::vector<std::string> paths = [] {
    namespace fs = std::filesystem;
    std::set<fs::path> wanted{"/etc/ld.so.cache", "/etc/alternatives", "/dev/urandom"};
    const fs::path compiler_prefix =
        fs::path(ASTARLAB_STUDENT_COMPILER).parent_path().parent_path();
    for (const fs::path& prefix : {fs::path("/"), fs::path("/usr"), compiler_prefix}) {
      for (const char* name : {"bin", "include", "lib", "lib64", "libexec"}) {
        wanted.insert(prefix / name);
      }
    }
    std::vector<std::string> present;
    for (const fs::path& path : wanted) {
      if (exists(path)) present.push_back(path);
    }
    return present;
  }();
  return paths;
}

std::vector<std::string> bubblewrap_command(const std::filesystem::path& launcher,
                                            const std::filesystem::path& scratch) {
  std::vector<std::string> command{"bwrap",         "--unshare-pid", "--unshare-net",
                                   "--unshare-ipc", "--unshare-uts", "--as-pid-1"};
  const auto add = [&command](std::initializer_list<std::string> words) {
    command.insert(command.end(), words);
  };
  if (geteuid() == 0) {
    // Root needs no user namespace. It keeps what the launcher needs in order to give root up.
    add({"--cap-drop", "ALL"});
    for (const char* capability : {"CAP_SETUID", "CAP_SETGID", "CAP_KILL", "CAP_DAC_OVERRIDE"}) {
      add({"--cap-add", capability});
    }
  } else {
    add({"--unshare-user"});
  }
  add({"--dir", "/usr", "--dir", "/etc", "--dir", "/dev"});
  for (const std::string& path : readable_system_paths()) {
    add({path.starts_with("/dev/") ? "--dev-bind" : "--ro-bind", path, path});
  }
  add({"--dev-bind", "/dev/null", "/dev/null"});
  add({"--symlink", "null", "/dev/stdout", "--symlink", "null", "/dev/stderr"});
  add({"--proc", "/proc"});
  add({"--ro-bind", launcher, "/launcher"});
  add({"--bind", scratch, "/scratch", "--chdir", "/scratch"});
  add({"--remount-ro", "/", "/launcher"});
  return command;
}

}  // namespace astarlab::grader
