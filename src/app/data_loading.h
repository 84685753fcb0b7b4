// Keeps the rows in step with the document, downloading built-in data when they are first needed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "base/field.h"
#include "data/data_spec.h"

namespace thetalab::app {

struct LoadedData {
  struct Waiter {
    std::function<void(Context&)> ready;
    OnFailure failed;
  };

  /// None while downloading, or after a failure.
  std::optional<Dataset> rows;
  DataOutline outline;
  std::string failure;

  std::optional<DataSpec> spec;  ///< what the above describe
  std::map<std::string, Bytes> assets;
  std::map<std::string, std::size_t> downloads;  ///< bytes so far of each one under way
  std::vector<Waiter> waiters;
};

/// The m by which penalties are divided. It is 1 while there are no rows.
int trainingRows(const State& state);

/// Calls `ready` once the document's rows exist, which may be at once. What it throws goes to `failed`.
void whenDataReady(Context& context, std::function<void(Context&)> ready, OnFailure failed);

/// Fetches it into `assets`, unless that is under way.
void download(Context& context, const Asset& asset);

struct RetryData {};
void perform(const RetryData&, Context& context);

/// {path} with one of `received`, `bytes` and `failure`.
void receiveDownload(Context& context, const Field& news);
void settleData(Context& context);

}  // namespace thetalab::app
