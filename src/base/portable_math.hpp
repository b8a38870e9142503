// The C library's functions may round differently from one system to the next, and a fight must
// give one digest on all of them.
#pragma once

namespace plusone {

// Both take a value above zero.
double portable_log(double value);
double portable_pow(double value, double exponent);

}  // namespace plusone
