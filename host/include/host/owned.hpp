// Ownership of a C library's objects: `Owned<SDL_Window, SDL_DestroyWindow>`.
#pragma once

#include <memory>

namespace ant::host {

template <typename Object, auto Destroy> struct Destroyer {
  void operator()(Object* object) const { Destroy(object); }
};

template <typename Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Object, Destroy>>;

} // namespace ant::host
