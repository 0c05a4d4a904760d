// Keeps 100,000 particles alive on a stage of 1280 by 720, and prints the median CPU seconds that
// it takes to advance a tick, to copy the stage, and to draw a frame.
//
//   bench_particles EMITTERS
#include "particles/particles.hpp"
#include "base/sandbox.hpp"
#include "cpu_time.hpp"
#include "host/graphics.hpp"
#include "stage/stage.hpp"

#include <fmt/format.h>

using namespace ant;
using bench::median;
using bench::seconds_for;

int main(int count, char** words) {
  if (count != 2) {
    fmt::print(stderr, "usage: bench_particles EMITTERS\n");
    return 2;
  }
  constexpr host::Extent screen{1280, 720};
  constexpr std::size_t living = 100'000;
  const int emitters = std::stoi(words[1]);
  Sandbox sandbox;
  host::Graphics graphics(sandbox);
  stage::Stage stage(&graphics);
  stage.configure({.width = screen.width, .height = screen.height});
  auto& system = stage.add<particles::Particles>();
  for (int made = 0; made < emitters; ++made) {
    const TargetId emitter = system.create_emitter(stage);
    const auto set = [&](std::string_view name, const stage::Value& value) {
      stage.set(emitter, stage.registry().find(name).value_or(prop::x), value);
    };
    set("x", 400 + 480 * stage.generator().fraction());
    set("y", 330.0);
    set("rate", static_cast<double>(living) / emitters);
    set("variety", 0.0);
    set("speed", 300.0);
    set("gravity", 100.0);
    set("endcolor", stage::SharedText("red"));
  }
  for (int tick = 0; tick < 120; ++tick) {
    stage.step();
  }

  stage::Stage copy;
  stage::DrawList list;
  host::Picture picture(screen);
  std::vector<double> advancing;
  std::vector<double> copying;
  std::vector<double> drawing;
  for (int frame = 0; frame < 41; ++frame) {
    advancing.push_back(seconds_for([&] { stage.step(); }));
    copying.push_back(seconds_for([&] { copy = stage; }));
    drawing.push_back(seconds_for([&] {
      stage.draw(list);
      graphics.render(list, picture);
    }));
  }
  if (list.particles.size() < living * 99 / 100) {
    fmt::print(stderr, "only {} particles were drawn\n", list.particles.size());
    return 1;
  }
  fmt::print("{} {} {}\n", median(advancing), median(copying), median(drawing));
}
