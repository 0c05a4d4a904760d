#ifdef __x86_64__

#include "blend.hpp"
#include "kernels.hpp"
#include "testing.hpp"

#include <random>

using namespace ant;
using namespace ant::host;

TEST_CASE("the portable loops and the AVX2 ones paint the same pixels") {
  if (!__builtin_cpu_supports("avx2")) {
    return;
  }
  std::mt19937 random;
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const auto translucent = [&] {
    const Pixel color = static_cast<Pixel>(random()) | opaque_black;
    return faded(color, below(full_weight + 1));
  };
  Picture source({22, 22});
  for (int y = 1; y <= 20; ++y) {
    std::generate_n(source.row(y) + 1, 20, translucent);
  }
  Picture portable({50, 50});
  Picture wide({50, 50});
  for (int trial = 0; trial < 500; ++trial) {
    const Pixel tint = trial % 3 == 0 ? no_tint : translucent();
    const Area clip{below(25), below(25), 25 + below(26), 25 + below(26)};
    const maths::SineCosine turn = maths::sincos_degrees(below(360));
    const double step = (1 + below(200)) / 100.0;
    const Affine map = stage::Placement{{11, 11}, 0, turn.cosine, turn.sine, step, step}.affine() *
                       Affine{1, 0, -25.3, 0, 1, -24.9};
    const SampleAxis axis{20, false, plain_sharpness * (1 + below(3))};
    const Area patch{clip.left, clip.top, clip.left + 1 + below(20), clip.top + 20};
    const stage::DrawParticle dot{static_cast<float>(below(600)) / 10 - 5,
                                  static_cast<float>(below(600)) / 10 - 5,
                                  static_cast<float>(below(300)) / 10, 0.7F, translucent()};
    for (const auto& [loops, picture] :
         {std::pair{&portable_kernels, &portable}, {&avx2_kernels, &wide}}) {
      loops->copy({picture, patch}, source, 2, 1, tint);
      loops->sample({picture, clip}, {&source, map, axis, axis}, tint);
      loops->dots({picture, clip}, {&dot, 1}, {}, trial % 2 == 0);
    }
    CAPTURE(trial);
    REQUIRE((portable.pixels == wide.pixels));
  }
  CHECK(portable.row(25)[25] != 0);
}

#endif
