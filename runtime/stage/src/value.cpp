#include "stage/value.hpp"

namespace ant::stage {

SharedText::SharedText(std::string_view utf8)
    : text_(utf8.empty() ? nullptr : std::make_shared<const std::string>(utf8)) {}

} // namespace ant::stage
