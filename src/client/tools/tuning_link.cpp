#include "client/tools/tuning_link.hpp"

#include <fmt/format.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <boost/crc.hpp>

#include "base/error.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::client {
namespace {

namespace coding = boost::archive::iterators;

constexpr std::string_view kLinkMark = "#tuning=";
constexpr const char* kLinkName = "The link";
constexpr std::string_view kBase64Letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_base64(std::string_view bytes) {
  using Letters = coding::base64_from_binary<coding::transform_width<const char*, 6, 8>>;
  return {Letters(bytes.data()), Letters(bytes.data() + bytes.size())};
}

std::string from_base64(std::string letters) {
  using Bytes = coding::transform_width<coding::binary_from_base64<const char*>, 8, 6>;
  const std::size_t length = letters.size() * 3 / 4;
  // Boost reads whole groups of four.
  letters.resize((letters.size() + 3) / 4 * 4, 'A');
  std::string bytes(Bytes(letters.data()), Bytes(letters.data() + letters.size()));
  bytes.resize(length);
  return bytes;
}

std::string link_ending(std::string_view file) {
  boost::crc_32_type sum;
  sum.process_bytes(file.data(), file.size());
  return fmt::format(".{:08x}", sum.checksum());
}

}  // namespace

std::string tuning_link(std::string_view address, const Tuning& defaults, const Tuning& tuning) {
  const std::string file = io::changes_json(defaults, tuning).dump();
  const std::string payload = to_base64(file) + link_ending(file);
  if (payload.size() > kLongestLink) {
    throw Error(fmt::format(
        "These values need more than a link's limit of {} characters. Send them as a file.",
        kLongestLink));
  }
  return fmt::format("{}{}{}", address, kLinkMark, payload);
}

io::TuningLayer read_tuning_link(std::string_view text) {
  const std::size_t mark = text.find(kLinkMark);
  if (mark == std::string_view::npos) {
    throw Error(fmt::format("That is no link to a tuning, as it lacks \"{}\".", kLinkMark));
  }
  text.remove_prefix(mark + kLinkMark.size());
  const std::string_view letters = text.substr(0, text.find_first_not_of(kBase64Letters));
  if (letters.size() > kLongestLink) {
    throw Error(fmt::format("The link is longer than the limit of {} characters.", kLongestLink));
  }
  std::string file = from_base64(std::string(letters));
  if (!text.substr(letters.size()).starts_with(link_ending(file))) {
    throw Error("The link is damaged or cut short. Ask for it again, and copy all of it.");
  }
  const auto document =
      std::make_shared<const io::Document>(io::Source{kLinkName, std::move(file)});
  return io::layer_from(document, document->root());
}

}  // namespace plusone::client
