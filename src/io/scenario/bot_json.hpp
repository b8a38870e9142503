#pragma once

#include "io/json/document.hpp"
#include "sim/ai/bot_profile.hpp"

namespace plusone::io {

// For a report, in milliseconds.
Json hands_json(const BotProfile& bot);

// For a file that is read again, in microseconds. Reading throws Error.
Json stored_bot_json(const BotProfile& bot);
BotProfile read_stored_bot(const Field& field);
void refuse_unsound(const Field& field, const BotProfile& bot);

}  // namespace plusone::io
