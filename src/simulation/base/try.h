// Early returns for Status and Result.
#pragma once

#include <utility>

#include "playspace/result.h"

#define PS_TRY(expression)                                              \
  do {                                                                  \
    if (const auto& tried = (expression); !tried) return tried.error(); \
  } while (false)

#define PS_PASTE_NOW(a, b) a##b
#define PS_PASTE(a, b) PS_PASTE_NOW(a, b)

// Assigns a Result's value or returns its error: PS_ASSIGN(const Mesh mesh, ReadMesh(file));
#define PS_ASSIGN(target, expression)                                           \
  auto PS_PASTE(result_, __LINE__) = (expression);                              \
  if (!PS_PASTE(result_, __LINE__)) return PS_PASTE(result_, __LINE__).error(); \
  target = *std::move(PS_PASTE(result_, __LINE__)) /* NOLINT(bugprone-macro-parentheses) */
