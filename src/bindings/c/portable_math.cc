#include "playspace/portable_math.h"

#include "bindings/c/call.h"

namespace playspace::capi {
namespace {

ps_result Portable(const char* function, double* result, const auto& compute) {
  return Run(function, [&](Call& call) { return call.Out(result, compute()); });
}

}  // namespace

extern "C" {

ps_result ps_sin(double x, double* result) {
  return Portable(__func__, result, [&] { return Sin(x); });
}

ps_result ps_cos(double x, double* result) {
  return Portable(__func__, result, [&] { return Cos(x); });
}

ps_result ps_tan(double x, double* result) {
  return Portable(__func__, result, [&] { return Tan(x); });
}

ps_result ps_atan2(double y, double x, double* result) {
  return Portable(__func__, result, [&] { return Atan2(y, x); });
}

ps_result ps_asin(double x, double* result) {
  return Portable(__func__, result, [&] { return Asin(x); });
}

ps_result ps_acos(double x, double* result) {
  return Portable(__func__, result, [&] { return Acos(x); });
}

ps_result ps_exp(double x, double* result) {
  return Portable(__func__, result, [&] { return Exp(x); });
}

ps_result ps_log(double x, double* result) {
  return Portable(__func__, result, [&] { return Log(x); });
}

ps_result ps_pow(double x, double y, double* result) {
  return Portable(__func__, result, [&] { return Pow(x, y); });
}

ps_result ps_random_at(int64_t seed, int64_t index, double* result) {
  return Portable(__func__, result, [&] { return RandomAt(seed, index); });
}

}  // extern "C"
}  // namespace playspace::capi
