#include "analysis/report/html.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/version.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kStyleSheet = R"css(
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --line: #e0dcd2; --text: #1d1f2a;
  --muted: #64687a; --gold: #b57d0c; --good: #259c5b; --early: #2f7fd6; --late: #dd6a28;
  --plain: #8d91a3; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0d0e15; --card: #161823; --line: #2b2f41; --text: #ece8e0; --muted: #9ca0b0;
    --gold: #f4c258; --good: #68d48c; --early: #6cb0fa; --late: #fa8e52; --plain: #7d8296; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); border-top: 4px solid var(--gold);
  font: 15px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main { max-width: 1040px; margin: 0 auto; padding: 36px 20px; display: grid; gap: 16px;
  grid-template-columns: minmax(0, 1fr); }
h1 { margin: 0; font-size: 34px; line-height: 1.2; letter-spacing: -.02em; }
h2 { margin: 0; font-size: 17px; }
p { margin: 0; overflow-wrap: anywhere; }
code { font: 13px ui-monospace, monospace; background: var(--page); padding: 3px 7px;
  border-radius: 5px; display: inline-block; margin: 8px 6px 0 0; }
.brand { color: var(--gold); font-size: 13px; font-weight: 700; letter-spacing: .14em; }
.note, footer { color: var(--muted); font-size: 13.5px; }
.lead { font-size: 19px; font-weight: 600; line-height: 1.35; margin-bottom: 4px; }
.tiles, .pair { display: grid; gap: 16px; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); }
.tile, section { background: var(--card); border: 1px solid var(--line); border-radius: 12px;
  padding: 16px 20px; break-inside: avoid; }
.tile b { display: block; font-size: 28px; line-height: 1.3; white-space: nowrap; }
.tile:first-child b { color: var(--gold); }
.body { margin-top: 12px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th { color: var(--muted); font-size: 12.5px; font-weight: 600; }
th, td { padding: 7px 10px; text-align: left; }
td { border-top: 1px solid var(--line); }
th:first-child, td:first-child { padding-left: 0; }
th:last-child, td:last-child { padding-right: 0; }
.figure { text-align: right; white-space: nowrap; }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: 8px 12px; align-items: center; }
.bars i { display: block; height: 10px; min-width: 3px; border-radius: 5px; background: currentColor; }
.legend { display: flex; flex-wrap: wrap; gap: 4px 16px; color: var(--muted); font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; border-radius: 3px;
  margin-right: 6px; background: currentColor; }
.heat { border-collapse: separate; border-spacing: 2px; print-color-adjust: exact; }
.heat td { border: 0; border-radius: 5px; padding: 4px 3px; text-align: center; font-size: 13px;
  font-weight: 600; line-height: 1.25; white-space: nowrap; }
.heat small { display: block; font-size: 10.5px; font-weight: 400; }
.heat th { padding: 3px; text-align: center; vertical-align: bottom; line-height: 1.2; }
.heat th:first-child { width: 1%; padding-right: 8px; text-align: right; vertical-align: middle;
  white-space: nowrap; }
.ramp { display: flex; gap: 8px; align-items: center; justify-content: end; margin-top: 8px; }
.ramp i { width: 180px; height: 10px; border-radius: 5px; print-color-adjust: exact; }
summary { cursor: pointer; color: var(--gold); }
svg { display: block; width: 100%; min-width: 380px; height: auto; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); }
.gold { color: var(--gold); } .good { color: var(--good); } .early { color: var(--early); }
.late { color: var(--late); } .plain { color: var(--plain); }
)css";

Html table_row(const TextTable& table, std::string_view tag,
               const std::vector<std::string>& cells) {
  Html row;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    row += element(tag, table.columns[column].is_figure ? "figure" : "", cells[column]);
  }
  return element("tr", "", row);
}

}  // namespace

Html Html::text(std::string_view words) {
  std::string markup;
  // A file's name need not be UTF-8.
  for (const char letter : to_utf8(std::string(words))) {
    switch (letter) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      case '\'': markup += "&#39;"; break;
      default: markup += is_control(letter) ? ' ' : letter;
    }
  }
  return Html(std::move(markup));
}

Html element(std::string_view tag, std::string_view style, const Html& inside) {
  const std::string attribute = style.empty() ? "" : fmt::format(R"( class="{}")", style);
  return Html::raw(fmt::format("<{0}{1}>{2}</{0}>\n", tag, attribute, inside.markup()));
}

Html element(std::string_view tag, std::string_view style, std::string_view words) {
  return element(tag, style, Html::text(words));
}

Html tile(std::string_view name, std::string_view value, std::string_view note) {
  return element("div", "tile",
                 element("p", "note", name) + element("b", "", value) + element("p", "note", note));
}

Html card(std::string_view title, std::string_view note, const Html& body) {
  if (body.empty()) return {};
  return element(
      "section", "",
      element("h2", "", title) + element("p", "note", note) + element("div", "body", body));
}

Html bar_list(std::span<const Bar> bars) {
  if (bars.empty()) return {};
  const double longest = std::ranges::max(bars, {}, &Bar::length).length;
  Html rows;
  for (const Bar& bar : bars) {
    rows += element("div", "", Html::text(bar.title) + element("p", "note", bar.detail));
    rows += Html::raw(fmt::format(R"(<i class="{}" style="width:{:.1f}%"></i>)", bar.style,
                                  longest > 0 ? 100 * bar.length / longest : 0));
    rows += element("b", "figure", bar.figure);
  }
  return element("div", "bars", rows);
}

Html html_table(const TextTable& table) {
  if (table.rows.empty()) return {};
  std::vector<std::string> titles;
  titles.reserve(table.columns.size());
  for (const Column& column : table.columns) titles.push_back(column.title);
  Html rows;
  for (const auto& cells : table.rows) rows += table_row(table, "td", cells);
  return element("table", "",
                 element("thead", "", table_row(table, "th", titles)) + element("tbody", "", rows));
}

std::string html_page(std::string_view title, std::string_view subtitle, const Html& body) {
  const Html header = element(
      "header", "",
      element("p", "brand", "PLUSONE") + element("h1", "", title) + element("p", "", subtitle));
  const Html footer = element("footer", "", fmt::format("Plusone {}", kProgramVersion));
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>Plusone: {}</title>\n<style>{}</style>\n</head>\n<body>\n{}</body>\n</html>\n",
      Html::text(title).markup(), kStyleSheet,
      element("main", "", header + body + footer).markup());
}

}  // namespace plusone::analysis
