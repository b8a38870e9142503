// Boost.Math is slow to compile, so no other file includes it.
#include "analysis/stats/distributions.hpp"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace plusone::analysis {
namespace {

namespace policies = boost::math::policies;

// A fit that diverges sees its NaN and gives up. Long doubles differ between platforms.
using MathPolicy = policies::policy<policies::domain_error<policies::ignore_error>,
                                    policies::promote_double<false>>;
using StandardNormal = boost::math::normal_distribution<double, MathPolicy>;
using StudentsT = boost::math::students_t_distribution<double, MathPolicy>;

}  // namespace

double student_95(std::size_t count) {
  return boost::math::quantile(StudentsT(static_cast<double>(count - 1)), 0.975);
}

double normal_density(double z) {
  return boost::math::pdf(StandardNormal(), z);
}

double normal_share_above(double z) {
  return boost::math::cdf(boost::math::complement(StandardNormal(), z));
}

}  // namespace plusone::analysis
