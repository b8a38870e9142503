#include "io/scenario/bot_json.hpp"

#include "io/scenario/setup_json.hpp"

namespace plusone::io {
namespace {

constexpr Duration kLargestStoredTime = std::chrono::hours(1000);

Duration read_stored_time(const Field& field) {
  return Duration(field.integer(-kLargestStoredTime.count(), kLargestStoredTime.count()));
}

Json with_traits(Json object, const HumanTraits& human) {
  object.update({{"bias_slope", human.bias_slope},
                 {"spread_power", human.spread_power},
                 {"degrees", human.degrees},
                 {"lapse_rate", human.lapse_rate},
                 {"steady_share", human.steady_share}});
  return object;
}

}  // namespace

Json hands_json(const BotProfile& bot) {
  Json object{{"bias_ms", to_milliseconds(bot.bias)},
              {"sd_ms", to_milliseconds(bot.spread)},
              {"reaction_ms", to_milliseconds(bot.reaction)},
              {"style", name_of(bot.style)}};
  if (bot.human)
    object["human"] = with_traits({{"wait_ms", to_milliseconds(bot.human->wait)}}, *bot.human);
  return object;
}

Json stored_bot_json(const BotProfile& bot) {
  Json object{{"bias_us", bot.bias.count()},
              {"spread_us", bot.spread.count()},
              {"reaction_us", bot.reaction.count()},
              {"style", name_of(bot.style)}};
  if (bot.human) object["human"] = with_traits({{"wait_us", bot.human->wait.count()}}, *bot.human);
  return object;
}

BotProfile read_stored_bot(const Field& field) {
  BotProfile bot{read_stored_time(field.at("bias_us")), read_stored_time(field.at("spread_us")),
                 read_stored_time(field.at("reaction_us")),
                 read_enum<BotStyle>(field.at("style"), "style")};
  if (const auto human = field.find("human")) {
    bot.human = {read_stored_time(human->at("wait_us")), human->at("bias_slope").number(),
                 human->at("spread_power").number(),     human->at("degrees").number(),
                 human->at("lapse_rate").number(),       human->at("steady_share").number()};
  }
  refuse_unsound(field, bot);
  return bot;
}

void refuse_unsound(const Field& field, const BotProfile& bot) {
  if (bot.human && !bot.human->is_sound()) field.at("human").fail("no player has these figures");
}

}  // namespace plusone::io
