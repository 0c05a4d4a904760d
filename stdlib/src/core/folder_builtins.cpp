// Removing, renaming and listing files and folders.

#include "base/file.hpp"
#include "builtin_tables.hpp"
#include "core/devices.hpp"

#include <dirent.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace ant::stdlib {
namespace core {
namespace {

using vm::Text;

bool is_folder(const std::string& path) {
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

/// For a call whose "no such file" can only be about a folder.
[[noreturn]] void fail_on_folder(std::string_view verb, std::string_view name, int error) {
  if (error == ENOENT) {
    fail_on_path(verb, name);
  }
  if (error == EEXIST) {
    fail(ErrorCode::PathFileAccess, "cannot {} \"{}\": it exists already", verb, name);
  }
  fail_on_file(verb, name, error);
}

/// Only `*` and `?` are special, and as under DOS `*.*` takes names without a dot too.
std::string as_glob(std::string_view pattern) {
  std::string glob;
  for (const char c : pattern.empty() || pattern == "*.*" ? "*" : pattern) {
    glob += c == '[' ? "\\[" : std::string(1, c);
  }
  return glob;
}

/// The names that match the last part of `pattern`, sorted, each with the part before it.
std::vector<std::string> matches(const Disk& disk, const std::string& pattern) {
  const std::string folder = pattern.substr(0, pattern.rfind('/') + 1);
  const std::string glob = as_glob(std::string_view(pattern).substr(folder.size()));
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(disk.path(folder + ".").c_str()),
                                                    ::closedir);
  if (!listing) {
    fail_on_folder("list", folder + ".", errno);
  }
  std::vector<std::string> names;
  while (const dirent* entry = ::readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != ".." && ::fnmatch(glob.c_str(), entry->d_name, FNM_PERIOD) == 0) {
      names.push_back(folder + entry->d_name);
    }
  }
  if (names.empty()) {
    fail_on_file("find", pattern, ENOENT);
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string closed_entry(const Disk& disk, const std::string& name) {
  std::string path = disk.entry_path(name);
  if (disk.is_open(path)) {
    fail(ErrorCode::FileAlreadyOpen, "file already open: CLOSE \"{}\" first", name);
  }
  return path;
}

void kill(Devices& devices, Text name) {
  const std::string pattern = devices.files.full_name(name);
  const Disk& disk = devices.files.disk();
  const bool many = pattern.find_first_of("*?", pattern.rfind('/') + 1) != std::string::npos;
  devices.outside.change([&] {
    for (const std::string& match : many ? matches(disk, pattern) : std::vector{pattern}) {
      const std::string path = closed_entry(disk, match);
      if (!(many && is_folder(path)) && ::unlink(path.c_str()) != 0) {
        fail_on_file("delete", match, errno);
      }
    }
  });
}

void rename(Devices& devices, Text old_name, Text new_name) {
  const std::string from = devices.files.full_name(old_name);
  const std::string to = devices.files.full_name(new_name);
  devices.outside.change([&] {
    const std::string source = closed_entry(devices.files.disk(), from);
    const std::string target = devices.files.disk().entry_path(to);
    struct stat status{};
    if (::lstat(source.c_str(), &status) != 0) {
      fail_on_file("rename", from, errno);
    }
    if (::lstat(target.c_str(), &status) == 0) {
      fail_on_file("rename to", to, EEXIST);
    }
    if (std::rename(source.c_str(), target.c_str()) != 0) {
      fail_on_folder("rename to", to, errno);
    }
  });
}

void make_folder(Devices& devices, Text name) {
  const std::string folder = devices.files.full_name(name);
  devices.outside.change([&] {
    if (::mkdir(devices.files.disk().entry_path(folder).c_str(), 0777) != 0) {
      fail_on_folder("make the folder", folder, errno);
    }
  });
}

void remove_folder(Devices& devices, Text name) {
  const std::string folder = devices.files.full_name(name);
  devices.outside.change([&] {
    if (::rmdir(devices.files.disk().entry_path(folder).c_str()) != 0) {
      fail_on_folder("remove the folder", folder, errno);
    }
  });
}

/// The process stays where it is: only this run's later names start from the folder.
void change_folder(Devices& devices, Text name) {
  const std::string folder = devices.files.full_name(name);
  devices.outside.change([&] {
    if (!is_folder(devices.files.disk().path(folder))) {
      fail_on_folder("change to", folder, ENOENT);
    }
  });
  devices.state.folder = std::filesystem::path(folder + "/").lexically_normal();
  if (devices.state.folder == "." || devices.state.folder == "./") {
    devices.state.folder.clear();
  }
}

void list_files(Devices& devices, Text name) {
  const std::string pattern = name.empty() ? devices.state.folder : devices.files.full_name(name);
  const Disk& disk = devices.files.disk();
  const std::string_view listing = devices.outside.ask(Source::FileStatus, [&](std::string& out) {
    for (const std::string& match : matches(disk, pattern)) {
      out +=
          match.substr(match.rfind('/') + 1) + (is_folder(disk.entry_path(match)) ? "/\n" : "\n");
    }
  });
  if (!is_valid_utf8(listing)) {
    fail(ErrorCode::BadFileName, "bad file name: a name in the folder is not UTF-8");
  }
  devices.screen.put(Text(decode_utf8(listing)));
  devices.screen.commit();
}

constexpr std::string_view folder_topic = "Files";

constexpr vm::Builtin folder_table[] = {
    outside<kill>("SUB KILL(name$)", folder_topic,
                  "Deletes a file, or all that match a name with * or ? in it.",
                  "OPEN \"old.tmp\" FOR OUTPUT AS #1: CLOSE\nKILL \"old.tmp\""),
    outside<rename>(
        "SUB NAME(old$, new$)", folder_topic,
        "Written NAME old$ AS new$: renames or moves a file or folder. It never "
        "replaces another.",
        "OPEN \"draft.txt\" FOR OUTPUT AS #1: CLOSE\nNAME \"draft.txt\" AS \"final.txt\"\n"
        "KILL \"final.txt\""),
    outside<make_folder>("SUB MKDIR(folder$)", folder_topic, "Makes a folder.",
                         "MKDIR \"saves\"\nRMDIR \"saves\""),
    outside<remove_folder>("SUB RMDIR(folder$)", folder_topic,
                           "Removes a folder, which must be empty.",
                           "MKDIR \"spare\"\nRMDIR \"spare\""),
    outside<change_folder>("SUB CHDIR(folder$)", folder_topic,
                           "Makes the names in later file statements start from that folder.",
                           "MKDIR \"levels\": CHDIR \"levels\"\nCHDIR \"..\": RMDIR \"levels\""),
    outside<list_files>("SUB FILES(pattern$ = \"\")", folder_topic,
                        "Prints the names that match, sorted and one a line. A folder's ends in /.",
                        "OPEN \"one.sav\" FOR OUTPUT AS #1: CLOSE\nFILES \"*.sav\""),
};

} // namespace
} // namespace core

BuiltinTable folder_builtins() {
  return core::folder_table;
}

} // namespace ant::stdlib
