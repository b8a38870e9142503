// Eigen is slow to compile, so no other file includes it.
#include "analysis/stats/optimisers.hpp"

#include <lbfgs.h>

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>

namespace plusone::analysis {
namespace {

constexpr double kSlopeStep = 1e-5;
constexpr double kCurvatureStep = 1e-3;
constexpr int kMostIterations = 200;
// Far finer than any fit is sure of.
constexpr double kSettledSlope = 1e-3;
constexpr int kBitsOfPrecision = 16;

double cost_and_slope(void* instance, const double* at, double* slope, int count, double /*step*/) {
  const Cost& cost = **static_cast<const Cost**>(instance);
  std::vector<double> point(at, at + count);
  for (std::size_t i = 0; i < point.size(); ++i) {
    point[i] = at[i] + kSlopeStep;
    const double ahead = cost(point);
    point[i] = at[i] - kSlopeStep;
    slope[i] = (ahead - cost(point)) / (2 * kSlopeStep);
    point[i] = at[i];
  }
  return cost(point);
}

double curvature(const Cost& cost, std::span<const double> at, std::size_t one, std::size_t other) {
  double sum = 0;
  for (const double first : {-1, 1}) {
    for (const double second : {-1, 1}) {
      std::vector<double> point(at.begin(), at.end());
      point[one] += first * kCurvatureStep;
      point[other] += second * kCurvatureStep;
      sum += first * second * cost(point);
    }
  }
  return sum / (4 * kCurvatureStep * kCurvatureStep);
}

}  // namespace

std::vector<double> minimise(const Cost& cost, std::vector<double> start) {
  lbfgs_parameter_t options;
  lbfgs_parameter_init(&options);
  options.max_iterations = kMostIterations;
  options.epsilon = kSettledSlope;
  const Cost* instance = &cost;
  // Whatever stops it, it leaves the best point that it found.
  lbfgs(static_cast<int>(start.size()), start.data(), nullptr, cost_and_slope, nullptr,
        static_cast<void*>(&instance), &options);
  return start;
}

double minimise_between(const std::function<double(double)>& cost, double low, double high) {
  return boost::math::tools::brent_find_minima(cost, low, high, kBitsOfPrecision).first;
}

std::vector<std::vector<double>> axes_of_doubt(const Cost& cost, std::span<const double> mode,
                                               double longest) {
  const Eigen::Index size = std::ssize(mode);
  Eigen::MatrixXd lower = Eigen::MatrixXd::Zero(size, size);
  for (Eigen::Index row = 0; row < size; ++row) {
    for (Eigen::Index column = 0; column <= row; ++column) {
      lower(row, column) =
          curvature(cost, mode, static_cast<std::size_t>(row), static_cast<std::size_t>(column));
    }
  }
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solved(lower);
  std::vector<std::vector<double>> axes;
  for (Eigen::Index column = 0; column < size; ++column) {
    const double length =
        1 / std::sqrt(std::max(1 / (longest * longest), solved.eigenvalues()(column)));
    std::vector<double>& axis = axes.emplace_back();
    for (Eigen::Index row = 0; row < size; ++row)
      axis.push_back(length * solved.eigenvectors()(row, column));
  }
  return axes;
}

}  // namespace plusone::analysis
