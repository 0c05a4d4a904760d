// Reads the DRAW language into a path's segments.
#include "base/path.hpp"
#include "base/text.hpp"
#include "path_segment.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ant {

namespace {

/// Bounds every number, so that no sum or product of them overflows.
constexpr double max_number = 1e9;

[[noreturn]] void bad_path(std::size_t offset, std::string_view reason) {
  throw NotationError("path", offset, reason);
}

bool is_sign(char c) {
  return c == '+' || c == '-';
}

std::optional<Vec2> direction_of(char command) {
  switch (command) {
  case 'U': return Vec2{0, -1};
  case 'D': return Vec2{0, 1};
  case 'L': return Vec2{-1, 0};
  case 'R': return Vec2{1, 0};
  case 'E': return Vec2{1, -1};
  case 'F': return Vec2{1, 1};
  case 'G': return Vec2{-1, 1};
  case 'H': return Vec2{-1, -1};
  default: return std::nullopt;
  }
}

} // namespace

class Path::Reader {
public:
  explicit Reader(Path& path) : path_(path), pen_(path.end_), text_(path.text_) {}

  void read() {
    for (skip(" \t\r\n;"); place_ < text_.size(); skip(" \t\r\n;")) {
      command_place_ = place_;
      read_command(to_upper(text_[place_++]));
    }
    if (jump_ || come_back_) {
      bad_path(command_place_, "B and N need a move after them, as in BR10");
    }
  }

private:
  void read_command(char command) {
    if (const std::optional<Vec2> direction = direction_of(command)) {
      const double distance = at_number() ? number("") : 1;
      move(Segment::line(pen_.position, reach(*direction * distance)));
      return;
    }
    switch (command) {
    case 'B': jump_ = true; break;
    case 'N': come_back_ = true; break;
    case 'M': read_move(); break;
    case 'Q': read_quadratic(); break;
    case 'V': read_cubic(); break;
    case 'O': read_arc(); break;
    case 'A':
      pen_.angle = 90 * whole_number(3, "A takes 0, 1, 2 or 3 quarter turns; TA takes degrees");
      break;
    case 'T': read_turn(); break;
    case 'S': read_scale(); break;
    case 'C': read_color(); break;
    default: refuse(command);
    }
  }

  [[noreturn]] void refuse(char command) const {
    if (command == 'P') {
      bad_path(command_place_, "P (paint) is not supported; POLYGON makes a filled shape");
    }
    if (command == 'X' || command == '=') {
      bad_path(command_place_,
               "a path cannot read variables; build it with +, or as in $\"R{distance}\"");
    }
    std::size_t place = command_place_;
    const char32_t code = next_code_point(text_, place);
    bad_path(
        command_place_,
        fmt::format("\"{}\" is not a path command; use U D L R E F G H M Q V O, B N, or A TA S C",
                    encode_utf8({&code, 1})));
  }

  void read_move() {
    skip(" \t");
    const bool relative = is_sign(peek());
    const Vec2 point = numbers<2>("M takes x,y, or +x,y to move by that much").point(0);
    path_.absolute_ = path_.absolute_ || !relative;
    move(Segment::line(pen_.position, relative ? reach(point) : point));
  }

  void read_quadratic() {
    const auto given = numbers<4>("Q takes four numbers: cx,cy,x,y");
    const Vec2 from = pen_.position;
    const Vec2 control = reach(given.point(0));
    const Vec2 to = reach(given.point(1));
    move(Segment::cubic(from, from + (control - from) * 2 / 3, to + (control - to) * 2 / 3, to));
  }

  void read_cubic() {
    const auto given = numbers<6>("V takes six numbers: c1x,c1y,c2x,c2y,x,y");
    move(Segment::cubic(pen_.position, reach(given.point(0)), reach(given.point(1)),
                        reach(given.point(2))));
  }

  void read_arc() {
    const auto given = numbers<3>("O takes three numbers: dx,dy,degrees");
    move(Segment::arc(pen_.position, turned(given.point(0)), given.values[2]));
  }

  void read_turn() {
    constexpr const char* usage = "TA takes an angle in degrees, as in TA45";
    if (to_upper(peek()) != 'A') {
      bad_path(command_place_, usage);
    }
    ++place_;
    pen_.angle = number(usage);
  }

  void read_scale() {
    constexpr const char* usage = "S takes a scale above 0, in quarters: S4 is full size";
    pen_.scale = number(usage) / 4;
    if (pen_.scale <= 0) {
      bad_path(command_place_, usage);
    }
  }

  void read_color() {
    constexpr const char* usage = "C takes a colour number from 0 to 255, or #rrggbb";
    constexpr std::size_t hex_size = 7;
    skip(" \t");
    if (peek() != '#') {
      pen_.color = palette_color(static_cast<std::uint8_t>(whole_number(255, usage)));
      return;
    }
    const std::string_view hex = trim(text_.substr(place_, hex_size));
    pen_.color = hex.size() == hex_size ? parse_color(hex) : std::nullopt;
    if (!pen_.color) {
      bad_path(place_, usage);
    }
    place_ += hex_size;
  }

  // Moving.

  [[nodiscard]] Vec2 turned(Vec2 offset) const {
    return rotated(offset * pen_.scale, maths::sincos_degrees(-pen_.angle));
  }

  [[nodiscard]] Vec2 reach(Vec2 offset) const { return pen_.position + turned(offset); }

  void move(Segment segment) {
    if (++moves_ > max_path_moves) {
      bad_path(command_place_, fmt::format("a path can have at most {} moves", max_path_moves));
    }
    if (!come_back_) {
      pen_.position = segment.to;
    }
    if (!jump_ && segment.length > 0) {
      add(std::move(segment));
      if (come_back_) {
        add(way_back(path_.segments_.back()));
      }
    }
    jump_ = come_back_ = false;
  }

  static Segment way_back(const Segment& out) {
    Segment back = Segment::line(out.to, out.from);
    if (out.kind == Segment::Kind::Arc) {
      back = Segment::arc(out.to, out.from + out.controls[0] - out.to, -out.sweep);
      back.to = out.from;
    } else if (out.kind == Segment::Kind::Curve) {
      back = Segment::cubic(out.to, out.controls[1], out.controls[0], out.from);
    }
    back.drawn = false;
    return back;
  }

  void add(Segment segment) {
    if (!path_.segments_.empty()) {
      const Segment& previous = path_.segments_.back();
      segment.continue_from(previous.heading(previous.length));
    }
    segment.color = pen_.color;
    segment.start = path_.length_;
    path_.length_ += segment.length;
    path_.segments_.push_back(std::move(segment));
  }

  // Numbers.

  template <std::size_t count> struct Numbers {
    std::array<double, count> values{};

    [[nodiscard]] Vec2 point(std::size_t index) const {
      return {values[2 * index], values[2 * index + 1]};
    }
  };

  template <std::size_t count> Numbers<count> numbers(const char* usage) {
    Numbers<count> result{{number(usage)}};
    for (std::size_t i = 1; i < count; ++i) {
      skip(" \t");
      if (peek() != ',') {
        bad_path(place_, usage);
      }
      ++place_;
      result.values[i] = number(usage);
    }
    return result;
  }

  int whole_number(int highest, const char* usage) {
    const double value = number(usage);
    if (value < 0 || value > highest || value != std::floor(value)) {
      bad_path(command_place_, usage);
    }
    return static_cast<int>(value);
  }

  bool at_number() {
    skip(" \t");
    return is_digit(peek()) || is_sign(peek()) || peek() == '.';
  }

  double number(const char* usage) {
    // Signs pile up when a program puts "+" before STR$ of a negative number.
    bool negative = false;
    for (skip(" \t"); is_sign(peek()); skip(" \t")) {
      negative = negative != (text_[place_++] == '-');
    }
    const std::size_t start = place_;
    skip_digits();
    if (peek() == '.') {
      ++place_;
      skip_digits();
      skip_exponent(start);
    }
    double value = 0;
    const std::errc error = std::from_chars(text_.data() + start, text_.data() + place_, value).ec;
    if (error == std::errc::invalid_argument) {
      bad_path(start, *usage != '\0' ? usage : "a distance needs digits, as in R10");
    }
    if (error != std::errc() || value > max_number) {
      bad_path(start, "a number in a path can be at most 1000000000");
    }
    return negative ? -value : value;
  }

  /// E is a command, so "R1E-5" is two moves. But a tiny result such as COS(PI / 2) reaches a path
  /// as "6.12323399573677E-17": one digit, a long fraction and a two-digit exponent are one number.
  void skip_exponent(std::size_t start) {
    constexpr std::size_t shortest_mantissa = 5;
    if (place_ - start >= shortest_mantissa && text_[start + 1] == '.' && text_[start] != '0' &&
        peek() == 'E' && peek(1) == '-' && is_digit(peek(2)) && is_digit(peek(3))) {
      place_ += 2;
      skip_digits();
    }
  }

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return place_ + ahead < text_.size() ? text_[place_ + ahead] : '\0';
  }

  void skip(std::string_view characters) {
    place_ = std::min(text_.find_first_not_of(characters, place_), text_.size());
  }

  void skip_digits() { skip("0123456789"); }

  Path& path_;
  Pen& pen_;
  std::string_view text_;
  std::size_t place_ = 0;
  std::size_t command_place_ = 0;
  std::size_t moves_ = 0;
  bool jump_ = false;      ///< B is waiting for its move.
  bool come_back_ = false; ///< Likewise N.
};

Path::Path(std::string_view text, const Pen& start) : text_(text), end_(start) {
  Reader(*this).read();
}

} // namespace ant
