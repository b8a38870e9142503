// Finding where a function is least, by libLBFGS and Boost.Math, and how flat it is there, by
// Eigen.
#pragma once

#include <functional>
#include <span>
#include <vector>

namespace plusone::analysis {

using Cost = std::function<double(std::span<const double>)>;

// The cost must be smooth, and change over steps of about 1 in each of its arguments.
std::vector<double> minimise(const Cost& cost, std::vector<double> start);
double minimise_between(const std::function<double(double)>& cost, double low, double high);

// For a cost that is minus the logarithm of a density, and least at `mode`: the axes of the normal
// law that it is close to, each one standard deviation long. None is longer than `longest`.
std::vector<std::vector<double>> axes_of_doubt(const Cost& cost, std::span<const double> mode,
                                               double longest);

}  // namespace plusone::analysis
