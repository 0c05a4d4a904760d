#include "options.hpp"

#include "base/parse_number.hpp"
#include "base/text.hpp"
#include "manual.hpp"
#include "net/match.hpp"
#include "report.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <limits>

namespace ant::cli {
namespace {

constexpr std::array<std::string_view, 9> command_names{
    "repl", "run", "compile", "bundle", "check", "disasm", "fmt", "lsp", "help"};

constexpr const char* footer = R"(
With no command, `antbasic FILE` runs a program and `antbasic` alone starts the REPL.
`antbasic run --help` lists the options of a run.

Exit status: 0 done; 1 run-time error, limit reached or replay diverged;
2 compile error, unreadable file or bad usage; 130 interrupted; n after END n.)";

class HelpLayout final : public CLI::Formatter {
public:
  HelpLayout() { label("SUBCOMMAND", "COMMAND"); }

  /// Leaves out which options exclude each other: the error says so when it matters.
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_items_expected_max() > 0 ? " " + option->get_type_name() : "";
  }
};

/// An option that takes a decimal number in a range.
template <typename Number, typename Store>
CLI::Option* add_number(CLI::App& app, const char* name, Number least, Number most, Store store,
                        const char* help) {
  const auto read = [=](const std::string& text) {
    const std::optional<Number> value = parse_number<Number>(text);
    if (!value || !(*value >= least && *value <= most)) {
      throw CLI::ValidationError(fmt::format("{} takes a {} from {} to {}, not '{}'", name,
                                             std::is_integral_v<Number> ? "whole number" : "number",
                                             least, most, text));
    }
    store(*value);
  };
  return app.add_option_function<std::string>(name, read, help);
}

void add_reading_options(CLI::App& app, Options& options) {
  app.add_option("--encoding", options.encoding, "The source's encoding, such as cp437 [UTF-8]")
      ->type_name("NAME");
  app.add_option("--allow", options.allowed_folders, "Let the program use files in this folder too")
      ->type_name("DIR")
      ->allow_extra_args(false);
}

void add_source_options(CLI::App& app, Options& options) {
  add_reading_options(app, options);
  app.add_flag_callback(
      "--no-optimize", [&options] { options.optimise = false; }, "Leave the bytecode as generated");
  add_number<double>(
      app, "--timeout", 0.001, 1e9, [&options](auto seconds) { options.timeout = seconds; },
      "Fail after this many seconds")
      ->type_name("S");
  add_number<std::uint64_t>(
      app, "--max-memory", 1, 1U << 30U,
      [&options](auto mib) { options.run.machine.max_memory = mib << 20U; },
      "Fail if the program's data needs more MiB [4096]")
      ->type_name("MIB");
}

void add_display_options(CLI::App& app, DisplayOptions& display) {
  app.add_flag("--headless", display.headless, "Open no window, and run ticks as fast as possible");
  app.add_flag("--fullscreen", display.full_screen, "Start with the window filling the screen");
  app.add_flag("--mute", display.mute, "Play no sound");
  add_number<double>(
      app, "--scale", 0.01, 64, [&display](auto scale) { display.scale = scale; },
      "Make the window or the exports this many times the stage's size")
      ->type_name("X");
  host::ExportOptions& exports = display.exports;
  app.add_option("--png", exports.png, "Export the last frame; with %d in the name, every frame")
      ->type_name("FILE");
  app.add_option("--gif", exports.gif, "Export the run as a GIF")->type_name("FILE");
  app.add_option("--video", exports.video, "Export the run as a video, through ffmpeg")
      ->type_name("FILE");
  app.add_option("--wav", exports.wav, "Export the run's sound")->type_name("FILE");
}

void add_run_options(CLI::App& app, Options& options) {
  using Limits = std::numeric_limits<std::int64_t>;
  stdlib::RunOptions& run = options.run;
  add_display_options(app, options.display);
  add_number<std::int64_t>(
      app, "--ticks", 0, Limits::max(), [&run](auto ticks) { run.last_tick = ticks; },
      "End after tick N at the latest")
      ->type_name("N");
  add_number<std::int64_t>(
      app, "--seed", Limits::min(), Limits::max(), [&run](auto seed) { run.io.seed = seed; },
      "The random seed, also for a bare RANDOMIZE [0]")
      ->type_name("S");
  add_number<std::size_t>(
      app, "--players", 1, net::most_seats, [&run](auto players) { run.players = players; },
      "How many players there are [1; with --host, 2]")
      ->type_name("N");
  app.add_option("--record", run.record_file, "Write the run's inputs")->type_name("FILE");
  app.add_option("--replay", run.replay_file, "Play back inputs")->type_name("FILE");
  app.add_option("--trace", run.trace_file, "Write each tick's events and targets as JSON Lines")
      ->type_name("FILE");
  app.add_flag("--hash", options.print_hash, "Print the last tick and its state's hash");
  const auto set_jit = [&run](const std::string& mode) {
    if (mode != "auto" && mode != "off" && mode != "always") {
      throw CLI::ValidationError(fmt::format("--jit takes auto, off or always, not '{}'", mode));
    }
    run.machine.jit = mode == "auto"  ? vm::JitMode::Auto
                      : mode == "off" ? vm::JitMode::Off
                                      : vm::JitMode::Always;
  };
  app.add_option_function<std::string>("--jit", set_jit, "When to make machine code [auto]")
      ->type_name("auto|off|always");
  add_source_options(app, options);
}

net::Endpoint parse_endpoint(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  const auto port = parse_number<std::uint16_t>(text.substr(colon + 1)).value_or(0);
  if (colon == std::string::npos || colon == 0 || port == 0) {
    throw CLI::ValidationError(
        fmt::format("--join takes HOST:PORT, with a port from 1 to 65535, not '{}'", text));
  }
  return {.address = text.substr(0, colon), .port = port};
}

void add_network_options(CLI::App& app, Options& options) {
  NetworkOptions& network = options.network;
  add_number<std::uint16_t>(
      app, "--host", 0, UINT16_MAX, [&network](auto port) { network.host_port = port; },
      "Host a network game on this UDP port; 0 picks a free one")
      ->type_name("PORT");
  app.add_option_function<std::string>(
         "--join", [&network](const std::string& text) { network.join = parse_endpoint(text); },
         "Join a network game")
      ->type_name("HOST:PORT")
      ->excludes("--host");
  app.add_option("--bind", network.bind_address, "The address to host on [all]")
      ->type_name("ADDRESS")
      ->needs("--host");
  app.add_option_function<std::string>(
         "--password", [&network](const std::string& text) { network.password = text; },
         "The network game's password [$ANTBASIC_PASSWORD]")
      ->type_name("TEXT");
  add_number<int>(
      app, "--input-delay", 0, net::longest_input_delay,
      [&network](auto ticks) { network.input_delay = ticks; },
      "Ticks before your input takes effect in a network game [2]")
      ->type_name("N");
  add_number<double>(
      app, "--peer-timeout", 0.1, 3600,
      [&network](auto seconds) { network.peer_timeout = seconds; },
      "Play on without someone who is silent for this many seconds [5]")
      ->type_name("S");
  app.callback([&app, &options] {
    for (const char* name : {"--password", "--input-delay", "--peer-timeout"}) {
      if (app.count(name) > 0 && !options.network.any()) {
        throw CLI::ValidationError(fmt::format("{} requires --host or --join", name));
      }
    }
    if (options.network.host_port && app.count("--players") > 0 && options.run.players < 2) {
      throw CLI::ValidationError("a network game has 2 to 4 players");
    }
  });
}

/// Those that `run` and a bundle share.
void add_program_options(CLI::App& app, Options& options) {
  add_run_options(app, options);
  add_network_options(app, options);
  app.add_flag("--profile", options.run.machine.marks_lines,
               "At the end, list the costliest phases and lines")
      ->excludes("--host", "--join");
}

void add_bundle_options(CLI::App& app, Options& options) {
  BundleOptions& bundle = options.bundle;
  app.add_option("-o,--output", options.output, "Where to write [FILE without its extension]")
      ->type_name("FILE");
  app.add_option("--add", bundle.added, "Put in this file or folder too, for computed names")
      ->type_name("PATH")
      ->allow_extra_args(false);
  app.add_option("--exclude", bundle.excluded, "Leave out this file or folder")
      ->type_name("PATH")
      ->allow_extra_args(false);
  app.add_flag_callback(
      "--no-jit", [&bundle] { bundle.jit = false; },
      "Leave out the JIT, which is most of the size");
  add_source_options(app, options);
}

void add_commands(CLI::App& app, Options& options, std::string& file) {
  const auto add = [&](Command command, const char* help) {
    CLI::App* sub =
        app.add_subcommand(std::string(command_names.at(static_cast<std::size_t>(command))), help);
    sub->preparse_callback([&options, command](std::size_t) { options.command = command; });
    return sub->group("Commands")->footer("");
  };
  const auto add_file = [&file](CLI::App* sub, const char* help) {
    sub->add_option("FILE", file, help)->type_name("");
  };

  CLI::App* run = add(Command::Run, "Run a program; words after -- reach COMMAND$");
  add_file(run, "Source or bytecode; - is standard input");
  add_program_options(*run, options);
  run->add_flag("--watch", options.watch,
                "On each save, go on from the same tick with the new code")
      ->excludes("--profile", "--record", "--trace", "--png", "--gif", "--video", "--wav", "--host",
                 "--join");

  CLI::App* compile = add(Command::Compile, "Write a program as bytecode");
  add_file(compile, "Source; - is standard input");
  compile->add_option("-o,--output", options.output, "Where to write [FILE with .abc]")
      ->type_name("FILE");
  add_source_options(*compile, options);

  CLI::App* bundle = add(Command::Bundle, "Make one executable of a program and its files");
  add_file(bundle, "Source or bytecode");
  add_bundle_options(*bundle, options);

  CLI::App* check = add(Command::Check, "Report every error without running");
  check->add_option("FILE", options.files, "Source or bytecode, one or more")->type_name("");
  add_source_options(*check, options);

  CLI::App* disasm = add(Command::Disassemble, "List bytecode beside its source lines");
  add_file(disasm, "Source or bytecode");
  add_source_options(*disasm, options);

  CLI::App* format = add(Command::Format, "Lay source out in the standard style, in place");
  format
      ->add_option("FILE", options.files, "With none, or -, standard input goes to standard output")
      ->type_name("");
  format->add_flag("--check", options.check_only,
                   "Change nothing; list the files that would change, and fail if any would");
  add_reading_options(*format, options);

  CLI::App* serve = add(Command::Serve, "Serve an editor, by the Language Server Protocol");
  serve->add_flag("--stdio")->description("Talk on standard input and output, as it always does");
  add_reading_options(*serve, options);

  add_run_options(*add(Command::Repl, "Type statements and see each take effect"), options);

  CLI::App* help = add(Command::Help, "Explain a statement, a builtin or a property");
  help->add_option("SUBJECT", options.subject, "Without one, the topics are listed")->type_name("");
  help->add_flag("--markdown", options.markdown, "Print the whole builtin reference");
  help->add_flag("--man", options.man_page, "Print the man page");
  const auto set_shell = [&options](const std::string& shell) {
    if (shell != "bash" && shell != "zsh" && shell != "fish") {
      throw CLI::ValidationError(
          fmt::format("--completion takes bash, zsh or fish, not '{}'", shell));
    }
    options.shell = shell;
  };
  help->add_option_function<std::string>("--completion", set_shell, "Print a shell's completion")
      ->type_name("bash|zsh|fish");
}

/// Names the first word that nothing wanted, and the option that it may be a slip for.
std::string describe_extra(const CLI::App& command) {
  const std::string word = command.remaining().at(0);
  if (!word.starts_with('-')) {
    return fmt::format("'{}' is one word too many; words for the program go after --", word);
  }
  std::vector<std::string> names;
  for (const CLI::Option* option : command.get_options()) {
    names.push_back(option->get_name());
  }
  const std::vector<std::string_view> candidates(names.begin(), names.end());
  return fmt::format("{} has no option {}{}", command.get_name(), word,
                     did_you_mean(word, candidates));
}

/// Whether both paths lead to one file that is not a device or a pipe. It need not exist yet.
bool is_same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  };
  return !a.empty() && !b.empty() && !fs::is_other(fs::status(a, ignored)) &&
         !resolved(a).empty() && resolved(a) == resolved(b);
}

/// Names two options of which one would write over the other's file. A recording may take the
/// place of the replay that it starts with, as it holds all of that.
std::optional<std::string> find_clash(const Options& options) {
  const host::ExportOptions& exports = options.display.exports;
  const std::pair<std::string_view, const std::string&> files[] = {
      {"--replay", options.run.replay_file},
      {"--record", options.run.record_file},
      {"--trace", options.run.trace_file},
      {"--png", exports.png},
      {"--gif", exports.gif},
      {"--video", exports.video},
      {"--wav", exports.wav}};
  for (std::size_t later = 2; later < std::size(files); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (is_same_file(files[earlier].second, files[later].second)) {
        return fmt::format("{} and {} both name \"{}\"", files[earlier].first, files[later].first,
                           files[later].second);
      }
    }
  }
  return std::nullopt;
}

bool needs_file(Command command) {
  return command != Command::Repl && command != Command::Format && command != Command::Serve &&
         command != Command::Help;
}

int refuse(std::string_view message, std::string_view command) {
  report_error(message, fmt::format("see `{} --help`", command));
  return exit_refused;
}

void take_arguments(std::vector<std::string>& words, Options& options) {
  if (const auto dashes = std::find(words.begin(), words.end(), "--"); dashes != words.end()) {
    options.run.io.arguments.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
}

void set_up(CLI::App& app) {
  app.set_version_flag("--version", "antbasic " ANT_VERSION);
  app.allow_extras();
  app.formatter(std::make_shared<HelpLayout>());
}

/// Gives an exit status if there is nothing left to do.
std::optional<int> parse(CLI::App& app, std::vector<std::string> words, std::string_view command) {
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return exit_done;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return exit_done;
  } catch (const CLI::ParseError& error) {
    return refuse(error.what(), command);
  }
  return std::nullopt;
}

} // namespace

std::vector<CommandSummary> summarise_commands() {
  CLI::App app;
  Options unused;
  std::string file;
  add_commands(app, unused, file);
  std::vector<CommandSummary> commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    CommandSummary& summary =
        commands.emplace_back(CommandSummary{command->get_name(), command->get_description()});
    for (const CLI::Option* option : command->get_options()) {
      if (option->get_positional()) {
        summary.operand = option->get_name();
        summary.operand_help = option->get_description();
        summary.needs_operand = needs_file(static_cast<Command>(
            std::ranges::find(command_names, summary.name) - command_names.begin()));
        summary.takes_several = option->get_items_expected_max() > 1;
      } else {
        summary.options.push_back(
            {option->get_snames().empty() ? "" : option->get_snames()[0],
             option->get_lnames().at(0),
             option->get_items_expected_max() > 0 ? option->get_type_name() : "",
             option->get_description()});
      }
    }
  }
  return commands;
}

std::optional<int> parse_bundle_options(const std::string& path, const std::string& program,
                                        std::vector<std::string> words, Options& options) {
  take_arguments(words, options);
  options.command = Command::Run;
  options.files = {program};
  options.display.title = path.substr(path.find_last_of('/') + 1);
  CLI::App app("A program made with AntBASIC. Words after -- reach it.", options.display.title);
  set_up(app);
  add_program_options(app, options);
  if (const std::optional<int> status = parse(app, std::move(words), path)) {
    return status;
  }
  return app.remaining().empty() ? std::nullopt : std::optional(refuse(describe_extra(app), path));
}

std::optional<int> parse_options(std::vector<std::string> words, Options& options) {
  take_arguments(words, options);
  const std::string first = words.empty() ? "" : words[0];
  const bool is_implied = !std::ranges::contains(command_names, first) && first != "--help" &&
                          first != "-h" && first != "--version";
  const std::string command = is_implied ? "run" : first;
  if (is_implied) {
    words.insert(words.begin(), command);
  }

  CLI::App app("AntBASIC: a BASIC for animation and games.", "antbasic");
  set_up(app);
  app.require_subcommand(0, 1);
  std::string file;
  add_commands(app, options, file);
  app.footer(footer);
  const std::string call = "antbasic " + command;
  if (const std::optional<int> status = parse(app, std::move(words), call)) {
    return status;
  }

  const CLI::App& chosen = *app.get_subcommand(command);
  if (!chosen.remaining().empty()) {
    const std::string slip = is_implied ? did_you_mean(file, command_names) : "";
    return refuse(slip.empty() ? describe_extra(chosen)
                               : fmt::format("there is no command '{}'{}", file, slip),
                  call);
  }
  if (!file.empty()) {
    options.files = {file};
    options.display.title = file.substr(file.find_last_of('/') + 1);
  }
  if (options.files.empty() && is_implied && chosen.count("FILE") == 0 && !options.network.any() &&
      !options.watch && !options.run.machine.marks_lines) {
    options.command = Command::Repl;
  }
  if (options.files.empty() && needs_file(options.command)) {
    return refuse(fmt::format("{} needs the name of a file", command), call);
  }
  if (const std::optional<std::string> clash = find_clash(options)) {
    return refuse(*clash, command);
  }
  return std::nullopt;
}

} // namespace ant::cli
