// A name can reach SPRITE through variables, DATA or a timeline file. So any string that is the
// name of a file is taken to mean that file, and a map is asked what else it needs.
#include "bundle/assets.hpp"

#include "base/bundle.hpp"
#include "base/text.hpp"
#include "bytecode/inspect.hpp"
#include "tilemap/map_file.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <filesystem>
#include <set>

namespace ant::cli {
namespace {

namespace fs = std::filesystem;

/// The builtins whose first argument, if it is a string, names a file that they read.
constexpr std::array<std::string_view, 5> loaders{"SPRITE", "CUE", "MUSIC", "TILEMAP", "TIMELINE"};

bool is_hidden(const fs::path& path) {
  return path.filename().string().starts_with('.');
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path rest =
      weakly_canonical(absolute(path)).lexically_relative(weakly_canonical(absolute(folder)));
  return *rest.begin() != "..";
}

class Search {
public:
  Search(Program& program, const Sandbox& sandbox, const BundleOptions& options,
         const std::string& output)
      : program_(program), sandbox_(sandbox), options_(options), output_(output) {}

  /// What the user asks for is not confined.
  void add_given(const std::string& given, const fs::path& home) {
    const fs::path from_home = fs::relative(given, home);
    const fs::path name = is_within(given, home) ? from_home : fs::path(given);
    if (!fs::is_directory(given)) {
      keep(name, given);
      return;
    }
    for (fs::recursive_directory_iterator entry(given), end; entry != end; ++entry) {
      const fs::path& path = entry->path();
      if (is_hidden(path)) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file() && !is_output(path) && !is_code(path)) {
        keep(name / path.lexically_relative(given), path);
      }
    }
  }

  void add_named() {
    const bytecode::Module& module = program_.module();
    for (const bytecode::Function& function : module.functions) {
      bytecode::for_each_instruction(function, [&](const bytecode::Instruction& instruction) {
        if (instruction.op == bytecode::Op::Builtin) {
          add_loaded_by(instruction);
        }
      });
    }
    for (const bytecode::Constant& constant : module.constants) {
      add_if_file(constant.text);
      add_data(constant.text);
    }
  }

  /// Adds what the files found so far name, and so on.
  Assets finish() {
    while (!unread_.empty()) {
      const std::string name = std::move(unread_.extract(unread_.begin()).value());
      const std::string bytes = read_file(assets_.at(name));
      const std::string_view text = trim(strip_bom(bytes));
      if (text.find_first_of("{[<") == 0) {
        add_parts_of_map(name, bytes);
        add_quoted(text);
      }
    }
    return std::move(assets_);
  }

private:
  static bool is_code(const fs::path& path) {
    const std::string extension = to_lower(path.extension().string());
    return extension == ".bas" || extension == ".abc";
  }

  [[nodiscard]] bool is_output(const fs::path& path) const {
    std::error_code missing;
    return equivalent(path, output_, missing);
  }

  [[nodiscard]] bool is_excluded(const fs::path& path) const {
    return std::ranges::any_of(options_.excluded,
                               [&](const std::string& left) { return is_within(path, left); });
  }

  void keep(const std::string& name, const std::string& path) {
    if (is_excluded(path)) {
      return;
    }
    if (!fs::is_regular_file(path)) {
      fail(ErrorCode::FileNotFound, "there is no file \"{}\" to put in the bundle", name);
    }
    if (is_output(path)) {
      fail(ErrorCode::Fatal, "\"{}\" is one of the program's files; write to another", output_);
    }
    if (assets_.emplace(normal_name(name), path).second) {
      unread_.insert(normal_name(name));
    }
  }

  void require(const std::string& name) {
    if (!assets_.contains(normal_name(name))) {
      keep(name, sandbox_.locate(name));
    }
  }

  void add_if_file(const std::string& text) {
    if (text.size() >= PATH_MAX || !fs::path(text).has_extension() || is_hidden(text) ||
        is_code(text)) {
      return;
    }
    try {
      std::error_code unreadable;
      if (!fs::is_regular_file(sandbox_.locate(text), unreadable)) {
        return;
      }
    } catch (const RuntimeError&) {
      return; // No name at all, or none that the program may use.
    }
    require(text);
  }

  void add_loaded_by(const bytecode::Instruction& call) {
    const bytecode::Module& module = program_.module();
    const bytecode::Import& import = module.imports[call.operands[0].index()];
    if (std::ranges::count(loaders, import.name) == 0 || import.parameters.empty() ||
        import.parameters[0] != bytecode::TypeId::String) {
      return;
    }
    const bytecode::Operand file = call.operands[import.result ? 2 : 1];
    const auto place = [&] {
      return fmt::format("{}:{}:{}", program_.find_file(call.position.file).path,
                         call.position.line, call.position.column);
    };
    if (!file.is(bytecode::Operand::Kind::Constant)) {
      if (options_.added.empty() && !std::exchange(has_warned_, true)) {
        say(fmt::format("{}: note: if the name that {} gets here is not written out anywhere, add "
                        "its file with --add\n",
                        place(), import.name));
      }
      return;
    }
    const std::string& name = module.constants[file.index()].text;
    try {
      // A timeline may be one that the program saves first.
      import.name == "TIMELINE" || name.empty() ? add_if_file(name) : require(name);
    } catch (const RuntimeError& error) {
      fail(error.code(), "{}: {}", place(), error.what());
    }
  }

  void add_parts_of_map(const std::string& name, std::string_view bytes) {
    bool lacks_part = false;
    const auto read = [&](const std::string& part) {
      lacks_part = true;
      const auto known = assets_.find(normal_name(part));
      std::string text = read_file(known != assets_.end() ? known->second : sandbox_.locate(part));
      lacks_part = false;
      return text;
    };
    try {
      const std::vector<std::string> parts = tilemap::files_of_map(name, bytes, read);
      lacks_part = true;
      for (const std::string& part : parts) {
        require(part);
      }
    } catch (const RuntimeError& error) {
      // Otherwise it is no map.
      if (lacks_part) {
        fail(error.code(), "the map \"{}\" is not complete: {}", name, error.what());
      }
    }
  }

  /// All of a program's DATA is one constant, with a line for each value after one byte of its
  /// kind.
  void add_data(std::string_view text) {
    for (std::size_t end = 0; (end = text.find('\n', 1)) != std::string_view::npos;) {
      add_if_file(std::string(text.substr(1, end - 1)));
      text.remove_prefix(end + 1);
    }
  }

  /// Each piece between quotation marks.
  void add_quoted(std::string_view text) {
    for (std::size_t start = text.find('"'); start != std::string_view::npos;) {
      const std::size_t end = text.find('"', start + 1);
      add_if_file(std::string(text.substr(start + 1, end - start - 1)));
      start = end;
    }
  }

  Program& program_;
  const Sandbox& sandbox_;
  const BundleOptions& options_;
  const std::string& output_;
  Assets assets_;
  std::set<std::string> unread_;
  bool has_warned_ = false;
};

} // namespace

Assets find_assets(Program& program, const std::string& program_path, const Sandbox& sandbox,
                   const BundleOptions& options, const std::string& output) {
  Search search(program, sandbox, options, output);
  for (const std::string& given : options.added) {
    search.add_given(given, folder_of(program_path));
  }
  search.add_named();
  return search.finish();
}

} // namespace ant::cli
