#include "base/file.hpp"
#include "base/parse_number.hpp"
#include "base/text.hpp"
#include "input/replay.hpp"

#include <algorithm>
#include <utility>

namespace ant::input {

namespace {

constexpr std::string_view blanks = " \t";
constexpr std::size_t max_replay_size = std::size_t{1} << 30U;
constexpr std::int64_t max_tick = std::int64_t{1} << 53U;
constexpr double max_coordinate = 1e9;

/// The words of one line.
class Line {
public:
  Line(std::string_view text, std::string_view file, std::size_t number)
      : text_(text), file_(file), number_(number) {}

  /// Points at the word read last.
  [[noreturn]] void refuse(std::string_view cause) const {
    throw ReplayError(ErrorCode::Fatal,
                      fmt::format("{}:{}:{}: error: {}", file_, number_,
                                  count_code_points(text_.substr(0, start_)) + 1, cause));
  }

  [[noreturn]] void refuse_word(std::string_view wanted, std::string_view hint = "") const {
    constexpr std::size_t longest_shown = 40;
    const std::string_view found = text_.substr(start_, std::min(place_ - start_, longest_shown));
    if (found.empty()) {
      refuse(fmt::format("expected {}, but the line ends", wanted));
    }
    refuse(fmt::format("expected {}, not \"{}\"{}", wanted, encode_utf8(decode_utf8(found)), hint));
  }

  /// Whether nothing is left but perhaps a comment.
  bool at_end() {
    const std::string_view next = Line(*this).word();
    return next.empty() || next.starts_with('#') || next.starts_with('\'') ||
           next.starts_with("//") || equal_ignoring_case(next, "rem");
  }

  std::string_view word() {
    start_ = std::min(text_.find_first_not_of(blanks, place_), text_.size());
    place_ = std::min(text_.find_first_of(blanks, start_), text_.size());
    return text_.substr(start_, place_ - start_);
  }

  /// A word, with or without quotes around it.
  std::string name() {
    return Line(*this).word().starts_with('"') ? quoted() : std::string(word());
  }

  /// Reads the next word if it is this one.
  bool accept(std::string_view keyword) {
    if (!equal_ignoring_case(Line(*this).word(), keyword)) {
      return false;
    }
    word();
    return true;
  }

  template <typename T> T number(std::string_view wanted, T lowest, T highest) {
    std::string_view digits = word();
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    const std::optional<T> value = parse_number<T>(digits);
    if (!value || !(*value >= lowest && *value <= highest)) {
      refuse_word(wanted);
    }
    return *value;
  }

  std::uint64_t hash() {
    constexpr std::size_t size = 16;
    const std::string_view digits = word();
    const std::optional<std::uint64_t> value = parse_number<std::uint64_t>(digits, 16);
    if (!value || digits.size() != size) {
      refuse_word("a hash of 16 hexadecimal digits");
    }
    return *value;
  }

  std::string quoted() {
    if (!word().starts_with('"')) {
      refuse_word("text in double quotes");
    }
    std::string bytes;
    for (place_ = start_ + 1; place_ < text_.size();) {
      const char c = text_[place_++];
      if (c == '"') {
        return bytes;
      }
      bytes += c == '\\' ? escaped() : c;
    }
    refuse("the text has no closing quote");
  }

private:
  char escaped() {
    const std::string_view rest = text_.substr(place_, 3);
    constexpr std::string_view letters = "nrt\"\\";
    if (const std::size_t found = letters.find(rest.substr(0, 1));
        !rest.empty() && found != std::string_view::npos) {
      ++place_;
      return "\n\r\t\"\\"[found];
    }
    const bool is_hex = rest.size() == 3 && rest[0] == 'x';
    const auto byte = is_hex ? parse_number<unsigned char>(rest.substr(1), 16) : std::nullopt;
    if (!byte) {
      start_ = place_ - 1;
      refuse(R"(a backslash must start \n, \r, \t, \", \\ or \x and two hexadecimal digits)");
    }
    place_ += 3;
    return static_cast<char>(*byte);
  }

  std::string_view text_;
  std::string_view file_;
  std::size_t number_;
  std::size_t start_ = 0;
  std::size_t place_ = 0;
};

class Reader {
public:
  Reader(std::string_view file, std::span<const std::string_view> sources)
      : file_(file), sources_(sources) {}

  Replay read(std::string_view text) {
    text = strip_file_marks(text);
    const bool ends_line = text.ends_with('\n') || text.ends_with('\r');
    for (std::size_t number = 1; !text.empty(); ++number) {
      Line line(take_line(text), file_, number);
      const bool unfinished = text.empty() && !ends_line;
      try {
        read_line(line);
      } catch (const ReplayError&) {
        // A full disk or a power cut can stop a recording in the middle of a line.
        if (!unfinished || !replay_.simulation || replay_.end) {
          throw;
        }
      }
    }
    if (!has_header_) {
      Line("", file_, 1).refuse("the file is empty; a replay starts with \"antbasic-replay 1\"");
    }
    return std::move(replay_);
  }

private:
  void read_line(Line& line) {
    if (line.at_end()) {
      return;
    }
    if (!has_header_) {
      read_header(line);
    } else if (line.accept("seed")) {
      check_setting(line, replay_.seed.has_value());
      replay_.seed = Line(line).word().starts_with('-')
                         ? static_cast<std::uint64_t>(
                               line.number<std::int64_t>("a whole number", INT64_MIN, 0))
                         : line.number<std::uint64_t>("a whole number", 0, UINT64_MAX);
    } else if (line.accept("simulation")) {
      check_setting(line, replay_.simulation.has_value());
      replay_.simulation = line.number("a version number", 1, INT32_MAX);
    } else if (line.accept("players")) {
      check_setting(line, std::exchange(has_players_, true));
      replay_.players = line.number<std::size_t>("a count from 1 to 8", 1, max_players);
    } else {
      read_timed(line);
    }
    if (!line.at_end()) {
      line.word();
      line.refuse_word("the end of the line");
    }
  }

  void read_header(Line& line) {
    if (!equal_ignoring_case(line.word(), "antbasic-replay")) {
      line.refuse("this is not a replay: one starts with \"antbasic-replay 1\"");
    }
    const int version = line.number("a version number", 1, INT32_MAX);
    if (version > replay_version) {
      line.refuse(fmt::format("the replay has version {}, and needs a newer AntBASIC; this one "
                              "reads up to version {}",
                              version, replay_version));
    }
    has_header_ = true;
  }

  void check_setting(const Line& line, bool repeated) const {
    if (repeated || has_ticks_) {
      line.refuse(repeated ? "this has been given already"
                           : "this must come before the first tick");
    }
  }

  void read_timed(Line& line) {
    const auto tick = line.number<std::int64_t>("a tick number or \"seed\"", 0, max_tick);
    if (replay_.end) {
      line.refuse("nothing can follow \"end\"");
    }
    if (tick < replay_.last_tick) {
      line.refuse(fmt::format("tick {} comes after tick {}; put the lines in order", tick,
                              replay_.last_tick));
    }
    const std::string verb = to_lower(line.word());
    if (verb == "hash") {
      replay_.checkpoints.push_back({tick, line.hash()});
    } else if (verb == "end") {
      replay_.end = tick;
    } else if (std::optional<Event> event = read_event(line, verb)) {
      if (line.accept("player")) {
        event->player = read_player(line);
      }
      replay_.events.push_back({tick, *event});
    } else {
      read_answer(line, tick, verb);
    }
    replay_.last_tick = tick;
    has_ticks_ = true;
  }

  Player read_player(Line& line) {
    const std::size_t highest = has_players_ ? replay_.players : max_players;
    const auto number =
        line.number<std::size_t>(fmt::format("a player from 1 to {}", highest), 1, highest);
    replay_.players = std::max(replay_.players, number);
    return static_cast<Player>(number - 1);
  }

  static std::optional<Event> read_event(Line& line, std::string_view verb) {
    if (verb == "leave") {
      return Event::leave(0);
    }
    if (verb == "down" || verb == "up") {
      const std::string name = line.name();
      const std::optional<Button> button = find_button(name);
      if (!button) {
        line.refuse_word("the name of a key or button", did_you_mean(name, button_names()));
      }
      return verb == "down" ? Event::down(*button) : Event::up(*button);
    }
    if (verb == "mouse") {
      const double x = line.number("the pointer's x", -max_coordinate, max_coordinate);
      return Event::pointer(x, line.number("the pointer's y", -max_coordinate, max_coordinate));
    }
    if (verb == "axis") {
      const std::string name = line.name();
      const std::optional<Axis> axis = find_axis(name);
      if (!axis) {
        line.refuse_word("the name of an axis", did_you_mean(name, axis_names()));
      }
      return Event::moved(*axis, *axis == Axis::Wheel
                                     ? line.number("a number", -max_coordinate, max_coordinate)
                                     : line.number("a number from -1 to 1", -1.0, 1.0));
    }
    return std::nullopt;
  }

  void read_answer(Line& line, std::int64_t tick, std::string_view verb) {
    const auto source = std::find(sources_.begin(), sources_.end(), verb);
    if (source == sources_.end()) {
      std::vector<std::string_view> verbs{"down", "up", "mouse", "axis", "leave", "end", "hash"};
      verbs.append_range(sources_);
      line.refuse_word("an input such as down, up, mouse or axis", did_you_mean(verb, verbs));
    }
    RecordedAnswer answer{tick, static_cast<std::size_t>(source - sources_.begin())};
    if (line.accept("error")) {
      answer.error = static_cast<ErrorCode>(line.number("an error number from 1 to 255", 1, 255));
    }
    answer.text = line.quoted();
    if (line.accept("times")) {
      answer.times = line.number<std::uint64_t>("a count from 1", 1, UINT64_MAX);
    }
    replay_.answers.push_back(std::move(answer));
  }

  std::string_view file_;
  std::span<const std::string_view> sources_;
  Replay replay_;
  bool has_header_ = false;
  bool has_players_ = false;
  bool has_ticks_ = false;
};

} // namespace

Replay parse_replay(std::string_view text, std::string_view file_name,
                    std::span<const std::string_view> sources) {
  return Reader(file_name, sources).read(text);
}

Replay load_replay(const std::string& path, std::span<const std::string_view> sources) {
  return parse_replay(read_file(path, max_replay_size), path, sources);
}

} // namespace ant::input
