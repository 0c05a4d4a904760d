// Emitters and their particles.
//
// No particle is stored. An emitter keeps a small record of each batch that it has let out, and
// where a particle is, and how it looks, follows in closed form from that record, its number in
// the batch and its age. So advancing and copying cost nothing for each particle; only drawing
// does.
#pragma once

#include "stage/system.hpp"

namespace ant::particles {

/// Of one emitter. Past it, the oldest go early.
inline constexpr std::int64_t max_particles = 1'000'000;

class Particles final : public stage::SystemOf<Particles, stage::Turn::Input, stage::Turn::Settle> {
public:
  Particles();
  Particles(const Particles& other);
  Particles& operator=(const Particles&) = delete;
  ~Particles() override;

  TargetId create_emitter(stage::Stage& stage);
  /// Fails for a target that is no emitter, and for a count outside 0 to max_particles.
  void burst(stage::Stage& stage, TargetId emitter, std::int64_t count);
  /// How many live. Fails for a target that is no emitter.
  [[nodiscard]] std::int64_t count(const stage::Stage& stage, TargetId emitter) const;
  /// Of all emitters, those that have been despawned too.
  [[nodiscard]] std::int64_t count(const stage::Stage& stage) const;

  void attach(stage::Stage& stage) override;
  void run(stage::Stage& stage, stage::Turn turn) override;
  /// Whether there are particles that will die out.
  [[nodiscard]] bool active(const stage::Stage& stage) const override;
  /// Whether any emitter has a rate.
  [[nodiscard]] bool ambient(const stage::Stage& stage) const override;
  void on_spawn(stage::Stage& stage, TargetId copy, TargetId original) override;
  void on_despawn(stage::Stage& stage, TargetId target) override;
  void on_pause(stage::Stage& stage) override;
  void draw(const stage::Stage& stage, stage::DrawList& list) const override;
  void hash(const stage::Stage& stage, Hasher& hasher) const override;
  [[nodiscard]] std::size_t footprint() const override;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace ant::particles
