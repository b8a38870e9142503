// Self-contained report pages. Text becomes Html only by being escaped, so a name stays a name.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/report/text_table.hpp"

namespace plusone::analysis {

class Html {
 public:
  Html() = default;
  static Html text(std::string_view words);
  // Only for markup that the program wrote.
  static Html raw(std::string markup) { return Html(std::move(markup)); }

  const std::string& markup() const { return markup_; }
  bool empty() const { return markup_.empty(); }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) { return first += second; }

 private:
  explicit Html(std::string markup) : markup_(std::move(markup)) {}

  std::string markup_;
};

// `style` is a class of the style sheet in html.cpp, or empty.
Html element(std::string_view tag, std::string_view style, const Html& inside);
Html element(std::string_view tag, std::string_view style, std::string_view words);

// A headline figure; put several in an element of the style "tiles".
Html tile(std::string_view name, std::string_view value, std::string_view note);
// A titled box, or nothing if `body` is empty.
Html card(std::string_view title, std::string_view note, const Html& body);

struct Bar {
  std::string title;
  std::string detail;
  double length{};
  std::string figure;
  // The name of its colour.
  std::string_view style;
};

// Drawn against the longest. Nothing if there is none.
Html bar_list(std::span<const Bar> bars);

// Nothing if it has no rows.
Html html_table(const TextTable& table);

std::string html_page(std::string_view title, std::string_view subtitle, const Html& body);

}  // namespace plusone::analysis
