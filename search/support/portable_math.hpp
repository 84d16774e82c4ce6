// Logarithms and powers from the four basic operations, whose results are the same on every CPU and library.
#pragma once

namespace longmaze {

constexpr double portable_log(double x) {
  constexpr double log_of_two = 0.6931471805599453;
  int halvings = 0;
  for (; x > 1.5; x /= 2) ++halvings;
  for (; x < 0.75; x *= 2) --halvings;
  const double ratio = (x - 1) / (x + 1);
  double sum = 0;
  for (int power = 21; power > 0; power -= 2) sum = sum * ratio * ratio + 1.0 / power;
  return 2 * ratio * sum + halvings * log_of_two;
}

constexpr double portable_exp(double x) {
  double result = 1;
  for (int power = 8; power > 0; --power) result = 1 + result * (x / 1024) / power;
  for (int squarings = 0; squarings < 10; ++squarings) result *= result;
  return result;
}

/// The point that lies `progress` of the way from `first` to `last`, in equal ratios.
constexpr double geometric_between(double first, double last, double progress) {
  return first * portable_exp(progress * portable_log(last / first));
}

}  // namespace longmaze
