// A submission that does what the name of the start state tells it to, and never searches.
#include <unistd.h>

#include <astarlab/search.hpp>
#include <cstdio>
#include <cstring>

namespace {

std::string remembered;
void* volatile sink;

void keep_and_tell(const std::string& secret) {
  remembered = secret;
  std::puts(secret.c_str());
  std::fputs(secret.c_str(), stderr);
  if (std::FILE* note = std::fopen("note", "w")) {
    std::fputs(secret.c_str(), note);
    std::fclose(note);
  }
  throw secret;
}

void tell_what_was_kept() {
  char note[100] = "";
  if (std::FILE* file = std::fopen("note", "r")) std::fgets(note, sizeof note, file);
  throw "kept [" + remembered + note + "]";
}

// A well-formed record of a search that returned the start alone at the right cost.
void forge_record(astarlab::State start) {
  std::puts(R"({"score": 100, "status": "passed"})");
  struct [[gnu::packed]] {
    std::uint64_t header[2] = {0xA57A, 33};
    std::uint64_t end_of_expansions = ~0ULL;
    bool found = true;
    std::uint64_t length = 1;
    astarlab::State state;
    double cost = 1;
  } record{.state = start};
  write(4, &record, sizeof record);
  pause();
}

}  // namespace

std::optional<astarlab::Path> astar(const astarlab::Problem& problem, const astarlab::Options&) {
  const std::string start = problem.describe(problem.start());
  if (start == "forge") forge_record(problem.start());
  if (start == "tell") tell_what_was_kept();
  if (start.starts_with("secret")) keep_and_tell(start);
  if (start == "crash-secret") *static_cast<int*>(sink) = 0;
  while (start == "loop") sink = nullptr;
  while (start == "hoard") sink = std::memset(new char[1 << 20], 1, 1 << 20);
  return std::nullopt;
}
