#include "analysis/report/report_charts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace plusone::analysis {
namespace {

constexpr EnumArray<Mark, LegendEntry> kMarkKeys{{{{Ink::gold, "Perfect"},
                                                   {Ink::good, "Extended"},
                                                   {Ink::early, "Early"},
                                                   {Ink::late, "Late"},
                                                   {Ink::plain, "Other"}}}};

}  // namespace

Ink ink_of(Mark mark) {
  return kMarkKeys[mark].ink;
}

Html histogram_chart(const Histogram& histogram, const WindowRange& windows, std::string_view hit,
                     const HistogramScale& scale) {
  const double top = scale.up.high;
  Chart chart({histogram.from_ms, histogram.to_ms(), "press minus window centre, ms"}, scale.up,
              scale.size);
  for (const Window& window : {windows.outer, windows.inner}) {
    chart.band({histogram.clamped_ms(window.open), 0}, {histogram.clamped_ms(window.close), top},
               Ink::good);
    if (windows.is_one()) break;
  }
  for (std::size_t bin = 0; bin < histogram.bins.size(); ++bin) {
    const double from = histogram.edge_ms(bin);
    const double to = histogram.edge_ms(bin + 1);
    double base = 0;
    for (const Mark mark : every<Mark>()) {
      const auto count = static_cast<double>(histogram.bins[bin][mark]);
      if (count == 0) continue;
      chart.bar({from, base}, {to, base + count * scale.per_press}, ink_of(mark),
                fmt::format("{:g} to {:g} ms: {:g} {}", from, to, count,
                            mark == Mark::extended ? hit : name_of(mark)));
      base += count * scale.per_press;
    }
  }
  chart.dashes({0, 0}, {0, top}, Ink::plain);
  return chart.svg("Histogram of the timing error");
}

Html histogram_legend(const Summary& summary) {
  auto keys = kMarkKeys;
  if (!summary.of_n_plus_one) keys[Mark::extended] = {Ink::good, "Hit"};
  return legend(keys.items);
}

std::string histogram_bar(const Histogram& histogram, std::size_t bin, double signs_a_press) {
  constexpr EnumArray<Mark, char> kSigns{{'*', '#', '<', '>', '.'}};
  // So that a length which is whole on paper gets no extra sign.
  constexpr double kRoundingError = 1e-9;
  std::string bar;
  for (const Mark mark : every<Mark>()) {
    const auto count = static_cast<double>(histogram.bins[bin][mark]);
    if (count == 0) continue;
    bar.append(static_cast<std::size_t>(std::ceil(count * signs_a_press - kRoundingError)),
               kSigns[mark]);
  }
  return bar;
}

std::string histogram_signs(std::string_view hit) {
  return fmt::format("* perfect, # {}, < early, > late, . other", hit);
}

}  // namespace plusone::analysis
