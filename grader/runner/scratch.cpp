#include "runner/scratch.hpp"

#include <cstdlib>
#include <fstream>

#include "runner/descriptor.hpp"
#include "runner/leftovers.hpp"

namespace astarlab::grader {
namespace {

std::uint32_t unused_user() {
  std::uint64_t inside = 0;
  std::uint64_t outside = 0;
  std::uint64_t count = UINT32_MAX;
  std::ifstream("/proc/self/uid_map") >> inside >> outside >> count;
  if (count == UINT32_MAX) return 0x70000000 + getpid();
  // A rootless container has only 65,536 ids. These are set aside for short-lived users.
  constexpr int kFirst = 61184;
  constexpr int kLast = 65519;
  return kFirst + getpid() % (kLast - kFirst + 1);
}

}  // namespace

std::uint32_t confined_user(Isolation isolation) {
  static const std::uint32_t user = geteuid() == 0 ? unused_user() : 0;
  return isolation == Isolation::None ? 0 : user;
}

Scratch::Scratch(Isolation isolation) : isolation_(isolation) {
  std::string name = absolute(std::filesystem::temp_directory_path() / "astarlab-XXXXXX");
  const LeftoversLock leftovers;
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path_ = name;
  try {
    hand_over(path_);
  } catch (const std::system_error&) {
    remove(path_);
    throw;
  }
  leftovers->folders.insert(path_);
}

Scratch::~Scratch() {
  const LeftoversLock leftovers;
  std::error_code ignored;
  remove_all(path_, ignored);
  leftovers->folders.erase(path_);
}

void Scratch::put(const std::filesystem::path& name, std::string_view bytes) const {
  const LeftoversLock no_interrupt;
  std::filesystem::path folder = path_;
  for (const auto& step : name.parent_path()) {
    if (create_directory(folder /= step)) hand_over(folder);
  }
  std::ofstream file(path_ / name, std::ios::binary);
  file << bytes << std::flush;
  if (!file) {
    throw std::system_error(errno, std::generic_category(), "cannot write in " + path_.string());
  }
  hand_over(path_ / name);
}

void Scratch::hand_over(const std::filesystem::path& path) const {
  const std::uint32_t user = confined_user(isolation_);
  if (user != 0) checked(lchown(path.c_str(), user, user), "cannot act as another user");
}

}  // namespace astarlab::grader
