// Maths, easings, colours and paths.
#include "base/color.hpp"
#include "base/easing.hpp"
#include "base/maths.hpp"
#include "base/path.hpp"
#include "testing.hpp"

#include <cmath>

using namespace ant;

namespace {

bool near(double a, double b, double tolerance = 1e-9) {
  return std::abs(a - b) <= tolerance;
}

bool near(Vec2 a, Vec2 b, double tolerance = 1e-9) {
  return length(a - b) <= tolerance;
}

double eased(std::string_view name, double time) {
  return Easing::parse(name).value_or(Easing())(time);
}

std::size_t fault_in(std::string_view text) {
  try {
    const Path path(text);
  } catch (const NotationError& error) {
    return error.offset();
  }
  return std::string::npos;
}

} // namespace

TEST_CASE("degrees are exact at right angles, however many turns they hold") {
  for (const double turns : {0.0, 1.0, -3.0, 1e12}) {
    const auto at = [&](double degrees) {
      return rotated({1, 0}, maths::sincos_degrees(turns * 360 + degrees));
    };
    CHECK((at(0) == Vec2{1, 0} && at(90) == Vec2{0, 1} && at(180) == Vec2{-1, 0} &&
           at(-90) == Vec2{0, -1}));
  }
  CHECK_FALSE(std::signbit(maths::sincos_degrees(180).sine));
  CHECK(maths::atan2_degrees(-2, -2) == -135);
  CHECK(maths::atan2_degrees(-0.0, -1) == 180);
  for (int degrees = -720; degrees < 720; degrees += 7) {
    CHECK(near(maths::sincos_degrees(degrees).sine, std::sin(degrees * maths::pi / 180), 1e-14));
  }
}

TEST_CASE("powers are exact where they can be, and otherwise close") {
  CHECK(maths::pow(3, 33) == 5559060566555523.0);
  CHECK(maths::pow(10, 22) == 1e22);
  CHECK(maths::pow(10, -3) == 0.001);
  CHECK(maths::pow(2, 100) == std::ldexp(1, 100));
  CHECK(maths::pow(-2, 5) == -32);
  CHECK(maths::pow(0, 0) == 1);
  CHECK(std::isinf(maths::pow(1e200, 7)));
  CHECK(std::isnan(maths::pow(-8, 0.5)));
  for (int power = -70; power <= 70; ++power) {
    CHECK(near(maths::pow(1.05, power) / std::pow(1.05, power), 1, 5e-16));
  }
}

TEST_CASE("an affine transform composes and inverts") {
  const Affine a{2, 1, 5, -1, 3, 7};
  const Affine b{0, -1, 2, 1, 0, 4};
  CHECK((a * b).apply({3, 4}) == a.apply(b.apply({3, 4})));
  CHECK(near(a.inverse().apply(a.apply({3, 4})), {3, 4}));
}

TEST_CASE("every easing runs from exactly 0 to exactly 1") {
  std::vector<std::string> names{"linear", "cubic-bezier(0.25,-1,0.5,2)", "steps(3)"};
  for (const std::string family :
       {"Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce"}) {
    names.insert(names.end(), {"in" + family, "out" + family, "inOut" + family});
  }
  for (const std::string& name : names) {
    INFO(name);
    CHECK(Easing::parse(name));
    CHECK((eased(name, 0) == 0 && eased(name, 1) == 1));
    CHECK((name == "steps(3)" ||
           (near(eased(name, 1e-9), 0, 1e-3) && near(eased(name, 1 - 1e-9), 1, 1e-3))));
  }
}

TEST_CASE("easings follow their published curves") {
  CHECK(eased("OUTQUAD", 0.5) == 0.75);
  CHECK(eased("inOutCubic", 0.25) == 0.0625);
  CHECK(near(eased("outBounce", 0.5), 0.765625));
  CHECK(near(eased("inBack", 0.5), -0.0876975));
  CHECK(near(eased("outElastic", 0.2), 0.25 * std::sin(1.25 * 2 * maths::pi / 3) + 1));
  CHECK(near(eased("inOutElastic", 0.4), -0.25 * std::sin(-3.125 * 2 * maths::pi / 4.5) / 2));
  CHECK(near(eased("cubic-bezier(.25, .1, .25, 1)", 0.5), 0.8024033876, 1e-8));
  CHECK(eased("steps(4)", 0.49) == 0.25);
  CHECK(eased("steps(49)", 1.0 / 49) == 1.0 / 49);
  for (const char* bad : {"", "in", "steps(0)", "steps(1.5)", "steps()", "cubic-bezier(2,0,0,1)",
                          "cubic-bezier(0,nan,0,1)", "cubic-bezier(0,0,1)"}) {
    CHECK_FALSE(Easing::parse(bad));
  }
  CHECK(easing_error("easeOutQuad").ends_with("did you mean \"outQuad\"?"));
}

TEST_CASE("colours parse, and blend in Oklab") {
  CHECK(parse_color("Tomato") == 0xff6347U);
  CHECK(parse_color("#F80") == 0xff8800U);
  CHECK(format_color(0x0080ff) == "#0080ff");
  for (const char* bad : {"", "#", "#12", "#12345g", "#-12", "zzz"}) {
    CHECK_FALSE(parse_color(bad));
  }
  CHECK(color_error("tomatoe").ends_with("did you mean \"tomato\"?"));
  CHECK(near(to_oklab(0xff0000).lightness, 0.62796, 1e-5));
  CHECK(blend_colors(0x000000, 0xffffff, 0.5) == 0x636363);
  CHECK(blend_colors(0x000000, 0xffffff, 1.5) == 0xffffff);
  CHECK(make_color(-4, 127.5, 300) == 0x0080ff);
  CHECK((palette_color(32) == 0x0000ff && palette_color(40) == 0xff0000 &&
         palette_color(48) == 0x00ff00));

  int changed = 0;
  for (Rgb color = 0; color <= 0xffffff; color += 251) {
    changed += from_oklab(to_oklab(color)) != color ? 1 : 0;
  }
  CHECK(changed == 0);
}

TEST_CASE("paths end where their commands say") {
  const std::pair<const char*, Vec2> ends[] = {{"", {0, 0}},
                                               {"R10 D5;l2 u", {8, 4}},
                                               {"E1F2G4H8", {-9, -3}},
                                               {"R.5 R-2", {-1.5, 0}},
                                               {"M+3,-4 M- 1, 1", {2, -3}},
                                               {"M+-3,4", {-3, 4}},
                                               {"R9 M1,2", {1, 2}},
                                               {"BR5 ND7", {5, 0}},
                                               {"A1 R10", {0, -10}},
                                               {"TA-90 R10", {0, 10}},
                                               {"S8 R10 S2 D10", {20, 5}},
                                               {"Q10,0,10,10", {10, 10}},
                                               {"V1,2,3,4,5,6", {5, 6}},
                                               {"O0,10,90", {10, 10}},
                                               {"O10,0,-360", {0, 0}},
                                               {"R1E-5", {-4, 5}},
                                               {"R6.123E-17", {6.123e-17, 0}},
                                               {"C#00ffeeE2", {2, -2}}};
  for (const auto& [text, end] : ends) {
    INFO(text);
    CHECK(Path(text).position_at(1) == end);
  }
  CHECK(Path("M5,5", {{2, 1}}).length() == 5);
  CHECK((Path("M5,5").is_absolute() && !Path("M+5,5").is_absolute()));
}

TEST_CASE("a bad path names the place") {
  CHECK(fault_in("R10 Z5") == 4);
  CHECK(fault_in("M10") == 3);
  CHECK(fault_in("Q1,2,3,x") == 7);
  CHECK(fault_in("R1 B") == 3);
  CHECK(fault_in("R1 A4") == 3);
  CHECK(fault_in("S0") == 0);
  CHECK(fault_in("R-") == 2);
  CHECK(fault_in("R" + std::string(400, '9')) == 1);
  CHECK(fault_in(std::string(max_path_moves + 1, 'R')) == max_path_moves);
}

TEST_CASE("travel is at even speed") {
  for (const char* text :
       {"Q100,0,100,100", "V200,0,-100,50,100,50", "R30 O0,20,270", "V0,0,50,50,50,50"}) {
    INFO(text);
    const Path path(text);
    constexpr int steps = 2000;
    double worst = 0;
    for (int step = 0; step < steps; ++step) {
      const double moved =
          length(path.position_at((step + 1.0) / steps) - path.position_at(1.0 * step / steps));
      worst = std::max(worst, std::abs(moved * steps / path.length() - 1));
    }
    CHECK(worst < 1e-4);
  }
  const Path there_and_back("Q100,0,0,0");
  CHECK(near(there_and_back.length(), 100));
  CHECK(near(there_and_back.position_at(0.75), {25, 0}, 1e-6));
}

TEST_CASE("jumps take no time, N comes back, and overshoot goes straight on") {
  CHECK(Path("R10 BD50 R10").position_at(0.5) == Vec2{10, 50});
  CHECK(Path("NR10").position_at(0.75) == Vec2{5, 0});
  CHECK(Path("R10 D10").position_at(1.5) == Vec2{10, 20});
  CHECK(Path("R10 D10").position_at(-0.5) == Vec2{-10, 0});
}

TEST_CASE("headings never wrap") {
  CHECK(Path("R1 D1 L1 U1 R1").heading_at(1) == 360);
  CHECK(Path("O0,-10,-720").heading_at(0.5) == -360);
  CHECK(Path("L5 Q-9,0,-9,-9").heading_at(1) == 270);
}

TEST_CASE("a path gives its lines and its outline") {
  const std::vector<PathLine> lines = Path("R10 BD5 C4 NL10 D10").lines(0.125, 1);
  REQUIRE(lines.size() == 3);
  CHECK((lines[0].from == Vec2{5, 0} && !lines[0].color));
  CHECK((lines[1].to == Vec2{0, 5} && lines[1].color == 0xaa0000U));
  CHECK(Path("R9 TA120 R9 TA240 R9").outline().size() == 3);
  for (const PathLine& line : Path("O50,0,360").lines()) {
    CHECK(near(length((line.from + line.to) / 2 - Vec2{50, 0}), 50, 0.05));
  }
}
