// Gives each input that once found a fault to its target again. Needs no libFuzzer.
//
//   replay_inputs FOLDER        every FOLDER/TARGET/FILE
//   replay_inputs TARGET FILE
#include "targets.hpp"

#include "base/file.hpp"

#include <cstdio>
#include <filesystem>
#include <set>

namespace {

namespace fs = std::filesystem;

void replay(const std::string& name, const fs::path& file) {
  const ant::fuzz::Target target = ant::fuzz::find_target(name);
  ant::fuzz::expect(target != nullptr, "the input is for a target that exists");
  fmt::print(stderr, "{}\n", file.string());
  target(ant::read_file(file));
}

} // namespace

int main(int argc, char** argv) {
  if (argc == 3) {
    replay(argv[1], argv[2]);
    return 0;
  }
  ant::fuzz::expect(argc == 2, "the arguments are a folder, or a target and a file");
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(fs::absolute(argv[1]))) {
    if (entry.is_regular_file()) {
      files.insert(entry);
    }
  }
  ant::fuzz::expect(!files.empty(), "there are inputs");
  for (const fs::path& file : files) {
    replay(file.parent_path().filename(), file);
  }
}
