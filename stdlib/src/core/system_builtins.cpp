// The clock, the command line and the environment.

#include "builtin_tables.hpp"
#include "core/devices.hpp"
#include "core/number_text.hpp"

#include "base/text.hpp"

#include <unistd.h>

#include <cstdlib>
#include <ctime>

namespace ant::stdlib {
namespace core {
namespace {

struct LocalTime {
  LocalTime() {
    timespec now{};
    ::clock_gettime(CLOCK_REALTIME, &now);
    ::localtime_r(&now.tv_sec, &parts);
    milliseconds = static_cast<int>(now.tv_nsec / 1'000'000);
  }

  std::tm parts{};
  int milliseconds = 0;
};

double timer(Devices& devices) {
  devices.keyboard.note_activity();
  return leading_number(devices.outside.ask(Source::Timer,
                                            [](std::string& answer) {
                                              const LocalTime now;
                                              answer = fmt::format(
                                                  "{}.{:03}",
                                                  (now.parts.tm_hour * 60 + now.parts.tm_min) * 60 +
                                                      now.parts.tm_sec,
                                                  now.milliseconds);
                                            }))
      .value;
}

template <typename Live> std::string ask_for_text(Devices& devices, Source source, Live live) {
  const std::string_view text =
      devices.outside.ask(source, [&](std::string& answer) { answer = live(); });
  if (!is_valid_utf8(text)) {
    fail(ErrorCode::DeviceIo, "the {} text is not UTF-8", source_names[static_cast<int>(source)]);
  }
  return std::string(text);
}

std::string date(Devices& devices) {
  return ask_for_text(devices, Source::Date, [] {
    const std::tm now = LocalTime().parts;
    return fmt::format("{:02}-{:02}-{:04}", now.tm_mon + 1, now.tm_mday, now.tm_year + 1900);
  });
}

std::string time_of_day(Devices& devices) {
  devices.keyboard.note_activity();
  return ask_for_text(devices, Source::Time, [] {
    const std::tm now = LocalTime().parts;
    return fmt::format("{:02}:{:02}:{:02}", now.tm_hour, now.tm_min, now.tm_sec);
  });
}

std::string command_line(Devices& devices) {
  return ask_for_text(devices, Source::Command, [&] {
    std::string line;
    for (const std::string& word : devices.options.arguments) {
      line += &word == devices.options.arguments.data() ? word : ' ' + word;
    }
    return line;
  });
}

std::string command_word(Devices& devices, std::int64_t index) {
  if (index < 1) {
    fail(ErrorCode::IllegalFunctionCall, "COMMAND$ counts words from 1, not {}", index);
  }
  return ask_for_text(devices, Source::Command, [&] {
    const std::vector<std::string>& words = devices.options.arguments;
    return static_cast<std::size_t>(index) <= words.size() ? words[index - 1] : "";
  });
}

std::string environment_value(Devices& devices, vm::Text name) {
  const std::string key = name.utf8();
  if (const auto own = devices.state.environment.find(key);
      own != devices.state.environment.end()) {
    return own->second;
  }
  return ask_for_text(devices, Source::Environment, [&] {
    const char* value = devices.options.hides_environment ? nullptr : std::getenv(key.c_str());
    return value == nullptr ? "" : value;
  });
}

std::string environment_entry(Devices& devices, std::int64_t index) {
  if (index < 1) {
    fail(ErrorCode::IllegalFunctionCall, "ENVIRON$ counts entries from 1, not {}", index);
  }
  return ask_for_text(devices, Source::Environment, [&] {
    char** entry = environ;
    for (std::int64_t passed = 1; *entry != nullptr && passed < index; ++passed) {
      ++entry;
    }
    return *entry == nullptr || devices.options.hides_environment ? "" : *entry;
  });
}

void set_environment(Devices& devices, vm::Text setting) {
  const std::string text = setting.utf8();
  const std::size_t split = text.find_first_of("= ");
  if (split == 0 || split == std::string::npos) {
    fail(ErrorCode::IllegalFunctionCall, "ENVIRON needs \"NAME=value\", not \"{}\"", text);
  }
  std::map<std::string, std::string>& settings = devices.state.environment;
  const std::string name = text.substr(0, split);
  // This lies outside the memory that --max-memory counts.
  if (text.size() > 32767 || (settings.size() >= 1000 && !settings.contains(name))) {
    fail(ErrorCode::OutOfMemory, "out of memory: ENVIRON holds 1000 settings of 32767 bytes");
  }
  settings[name] = text.substr(split + 1);
}

/// Old programs ask only to see whether they will fit, and the real figure would differ by run.
template <typename Ignored> std::int64_t free_memory(Ignored /*which*/) {
  return vm::max_string_length;
}

constexpr std::string_view system_topic = "Clock and system";

constexpr vm::Builtin system_table[] = {
    outside<timer>("FUNCTION TIMER()", system_topic,
                   "The seconds since midnight on the wall clock, to a thousandth. For the stage's "
                   "own time, see TIME.",
                   "started = TIMER\nFOR i = 1 TO 1000: NEXT\nelapsed = TIMER - started"),
    outside<date>("FUNCTION DATE$()", system_topic, "Today's date, as mm-dd-yyyy.",
                  "year = VAL(RIGHT$(DATE$, 4))"),
    outside<time_of_day>("FUNCTION TIME$()", system_topic, "The time of day, as hh:mm:ss.",
                         "hour = VAL(LEFT$(TIME$, 2))"),
    outside<command_line>("FUNCTION COMMAND$()", system_topic,
                          "The words after -- on the command line, joined by spaces; or one of "
                          "them, counted from 1, which is \"\" past the last.",
                          "IF COMMAND$ = \"\" THEN PRINT \"No arguments\""),
    outside<command_word>("FUNCTION COMMAND$(index%)"),
    outside<environment_value>(
        "FUNCTION ENVIRON$(name$)", system_topic,
        "The value of an environment variable, or \"\". A number gives that entry, from 1, of "
        "those that the process was started with, as NAME=value.",
        "home$ = ENVIRON$(\"HOME\")"),
    outside<environment_entry>("FUNCTION ENVIRON$(index%)"),
    outside<set_environment>("SUB ENVIRON(setting$)", system_topic,
                             "Sets what ENVIRON$ gives for a name, in this run only.",
                             "ENVIRON \"LEVEL=3\"\nPRINT ENVIRON$(\"LEVEL\")"),
    pure<free_memory<double>>("FUNCTION FRE(ignored) AS INTEGER", system_topic,
                              "In QBasic, the free memory. Here it is always the greatest length "
                              "of a string.",
                              "IF FRE(\"\") < 1000 THEN PRINT \"Short of memory\""),
    pure<free_memory<vm::Text>>("FUNCTION FRE(ignored$) AS INTEGER"),
};

} // namespace
} // namespace core

BuiltinTable system_builtins() {
  return core::system_table;
}

} // namespace ant::stdlib
