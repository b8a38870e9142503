// Boost.Math is slow to compile, so only this file and the optimisers include it.
#include "analysis/stats/distributions.hpp"

#include <boost/math/distributions/students_t.hpp>

namespace plusone::analysis {
namespace {

namespace policies = boost::math::policies;

// A fit that diverges sees its NaN and gives up. Long doubles differ between platforms.
using MathPolicy = policies::policy<policies::domain_error<policies::ignore_error>,
                                    policies::promote_double<false>>;
using StudentsT = boost::math::students_t_distribution<double, MathPolicy>;

}  // namespace

double student_95(std::size_t count) {
  return boost::math::quantile(StudentsT(static_cast<double>(count - 1)), 0.975);
}

double student_density(double degrees, double t) {
  return boost::math::pdf(StudentsT(degrees), t);
}

double student_share_below(double degrees, double t) {
  return boost::math::cdf(StudentsT(degrees), t);
}

}  // namespace plusone::analysis
