#include "base/property.hpp"

namespace ant {

std::span<const PropertyInfo> core_properties() {
  static constexpr PropertyInfo table[] = {
#define ANT_PROPERTY_INFO(name, type, initial, access, help)                                       \
  {#name, PropertyType::type, initial, PropertyAccess::access, help},
      ANT_CORE_PROPERTIES(ANT_PROPERTY_INFO)
#undef ANT_PROPERTY_INFO
  };
  return table;
}

} // namespace ant
