// Text, files and the sandbox.
#include "base/file.hpp"
#include "base/parse_number.hpp"
#include "base/sandbox.hpp"
#include "base/text.hpp"
#include "scratch_folder.hpp"
#include "testing.hpp"

#include <filesystem>

using namespace ant;
namespace fs = std::filesystem;

namespace {

template <typename Action> std::optional<ErrorCode> error_from(Action action) {
  try {
    action();
  } catch (const RuntimeError& error) {
    return error.code();
  }
  return std::nullopt;
}

} // namespace

TEST_CASE("UTF-8 is checked, decoded and encoded") {
  CHECK(decode_utf8("aé€😀") == U"aé€😀");
  CHECK(encode_utf8(U"aé€😀") == "aé€😀");
  CHECK(count_code_points("aé€😀") == 4);
  CHECK(find_invalid_utf8("a longer line é\xff") == 16);
  for (const char* bad : {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"}) {
    CHECK_FALSE(is_valid_utf8(bad));
  }
  CHECK(decode_utf8("\xe2z") == U"\ufffdz");
  CHECK(strip_bom("\xef\xbb\xbfx") == "x");
  CHECK(trim(" \t\r\n").empty());
  CHECK(to_upper("straße") == "STRAßE");
}

TEST_CASE("a line ends at LF, CR LF or CR") {
  std::string_view text = "a\nb\r\n\rc";
  for (const std::string_view line : {"a", "b", "", "c"}) {
    CHECK(take_line(text) == line);
  }
  CHECK(text.empty());
}

TEST_CASE("a number is parsed only if it is all of the text, and fits") {
  CHECK(parse_number<int>("-12") == -12);
  CHECK(parse_number<unsigned>("fF", 16) == 255U);
  CHECK(parse_number<double>("2.5e1") == 25.0);
  for (const std::string_view text : {"", " 1", "+1", "1x", "256"}) {
    CHECK(!parse_number<std::uint8_t>(text));
  }
}

TEST_CASE("a suggestion is made only for a near miss") {
  const std::string_view names[] = {"x", "width", "height", "color"};
  CHECK(closest_match("HIEGHT", names) == "height");
  CHECK(closest_match("colour", names) == "color");
  CHECK_FALSE(closest_match("y", names));
  CHECK_FALSE(closest_match("speed", names));
}

TEST_CASE("a file is replaced only on commit") {
  const ScratchFolder folder;
  const std::string file = folder / "kept.txt";
  write_file(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  AtomicFile(file).write("abandoned");
  CHECK(read_file(file) == "old");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);

  fs::create_symlink("kept.txt", folder / "link");
  write_file(folder / "link", "newer");
  CHECK(read_file(file) == "newer");
  CHECK(fs::status(file).permissions() == fs::perms::owner_all);

  CHECK(error_from([&] { read_file(file, 4); }) == ErrorCode::OutOfMemory);
  CHECK(error_from([&] { read_file(folder / "missing"); }) == ErrorCode::FileNotFound);
  CHECK(error_from([&] { read_file(folder.path()); }) == ErrorCode::PathFileAccess);
  CHECK(error_from([&] { write_file(folder / "missing/file", ""); }) == ErrorCode::FileNotFound);
}

TEST_CASE("a sandbox confines paths to its folders") {
  const ScratchFolder folder;
  fs::create_directories(folder / "home/sub");
  fs::create_directories(folder / "home2");
  write_file(folder / "home/sprite.png", "");
  fs::create_symlink("../home2", folder / "home/out");
  fs::create_symlink(folder / "home2/new", folder / "home/dangling");
  fs::create_symlink("sub", folder / "home/in");
  fs::create_symlink("loop", folder / "home/loop");
  Sandbox sandbox;
  sandbox.set_home(folder / "home");

  CHECK(sandbox.resolve(folder / "home/in/../in/new.txt") == folder / "home/sub/new.txt");
  CHECK(sandbox.locate("sprite.png") == folder / "home/sprite.png");
  for (const char* outside : {"home2/file", "home/../file", "home/out/file", "home/dangling",
                              "home/missing/../out/file", "home/out/../file"}) {
    INFO(outside);
    CHECK(error_from([&] { return sandbox.resolve(folder / outside); }) ==
          ErrorCode::PermissionDenied);
  }
  CHECK(error_from([&] { return sandbox.resolve(folder / "home/loop"); }) ==
        ErrorCode::PathFileAccess);
  CHECK(error_from([&] { return sandbox.resolve({"a\0b", 3}); }) == ErrorCode::BadFileName);

  sandbox.allow(folder / "home2");
  CHECK(sandbox.resolve(folder / "home/dangling") == folder / "home2/new");
}
