#include "app/data_loading.h"

#include "app/state.h"
#include "base/error.h"
#include "base/packet_writer.h"

namespace thetalab::app {
namespace {

void load(Context& context) {
  LoadedData& data = context.state.data;
  const std::optional<Asset> asset = assetOf(*data.spec);
  if (asset && !data.assets.contains(asset->path)) return download(context, *asset);
  try {
    data.rows = buildDataset(*data.spec, asset ? data.assets[asset->path] : Bytes());
  } catch (const std::exception&) {
    data.failure = explainCaught();
    if (asset) data.assets.erase(asset->path);
  }
}

void wake(Context& context) {
  LoadedData& data = context.state.data;
  const std::string failure = data.failure;
  for (const LoadedData::Waiter& waiter : std::exchange(data.waiters, {})) {
    try {
      require(failure.empty(), failure);
      waiter.ready(context);
    } catch (const std::exception&) {
      waiter.failed(context, explainCaught());
    }
  }
}

}  // namespace

int trainingRows(const State& state) { return state.data.rows ? std::max(1, state.data.rows->train.rows()) : 1; }

void download(Context& context, const Asset& asset) {
  if (!context.state.data.downloads.emplace(asset.path, 0).second) return;
  context.send("download", Packet(Json{{"path", asset.path}, {"size", asset.bytes}}));
}

void settleData(Context& context) {
  LoadedData& data = context.state.data;
  // A waiter may change the document, so go round until nothing is left to do.
  for (;;) {
    if (data.spec != context.state.document.data) {
      data.spec = context.state.document.data;
      data.outline = outlineOf(*data.spec);
      data.rows.reset();
      data.failure.clear();
    }
    if (!data.rows && data.failure.empty()) load(context);
    if (data.waiters.empty() || (!data.rows && data.failure.empty())) return;
    wake(context);
  }
}

void whenDataReady(Context& context, std::function<void(Context&)> ready, OnFailure failed) {
  LoadedData& data = context.state.data;
  data.failure.clear();
  data.waiters.push_back({std::move(ready), std::move(failed)});
}

void perform(const RetryData&, Context& context) { context.state.data.failure.clear(); }

void receiveDownload(Context& context, const Field& news) {
  LoadedData& data = context.state.data;
  const std::string path = news["path"].text();
  if (news["received"]) {
    data.downloads[path] = news["received"].count();
    return;
  }
  data.downloads.erase(path);
  if (news["bytes"]) {
    data.assets[path] = news["bytes"].bytes();
  } else if (const auto wanted = assetOf(context.state.document.data); wanted && wanted->path == path) {
    data.failure = context.state.offline.stage == OfflineStage::SingleFile
                       ? concat("The single file is too small to hold ", wanted->title,
                                ". Choose the course's digits, or open the lab from its site.")
                       : concat("The download of ", wanted->title, " failed (", news["failure"].text(),
                                "). Check your connection and try again; your work is unchanged.");
    warn(context, data.failure);
  }
}

}  // namespace thetalab::app
