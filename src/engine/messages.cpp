// A message is a flat list of its members, in the order that `members` gives for both writing and reading. The two
// ends are built together, so the form needs neither names nor a version.
#include "engine/messages.h"

#include "base/error.h"
#include "base/packet_writer.h"
#include "model/model_json.h"

namespace thetalab::engine {
namespace {

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

void members(auto& visit, Is<Split> auto& v) { visit(v.x, v.y); }
void members(auto& visit, Is<Shape> auto& v) { visit(v.height, v.width, v.channels); }
void members(auto& visit, Is<Dataset> auto& v) { visit(v.train, v.test, v.shape, v.task); }
void members(auto& visit, Is<Job> auto& v) { visit(v.network, v.weights, v.frozen, v.training, v.seed); }
void members(auto& visit, Is<Progress> auto& v) { visit(v.steps, v.examples, v.evaluations, v.epochs, v.seconds); }
void members(auto& visit, Is<Until> auto& v) {
  visit(v.steps, v.epochs, v.seconds, v.accuracy, v.converged, v.watched);
}
void members(auto& visit, Is<CurvePoint> auto& v) { visit(v.epochs, v.cost, v.accuracy, v.testLoss, v.testAccuracy); }
void members(auto& visit, Is<UseData> auto& v) { visit(v.data); }
void members(auto& visit, Is<Train> auto& v) { visit(v.run, v.job, v.until, v.from); }
void members(auto& visit, Is<Retune> auto& v) { visit(v.training, v.frozen); }
void members(auto& visit, Is<Evaluate> auto& v) { visit(v.job); }
void members(auto& visit, Is<ComputeGradient> auto& v) { visit(v.job); }
void members(auto& visit, Is<CheckGradient> auto& v) { visit(v.job, v.mistake); }
void members(auto& visit, Is<Trial> auto& v) { visit(v.job, v.until); }
void members(auto& visit, Is<Rehearse> auto& v) { visit(v.legs, v.from, v.reached); }
void members(auto& visit, Is<Request> auto& v) { visit(v.id, v.body); }
void members(auto& visit, Is<Snapshot> auto& v) { visit(v.weights, v.progress, v.curve, v.stopped, v.advice); }
void members(auto& visit, Is<Score> auto& v) { visit(v.rows, v.loss, v.accuracy, v.predicted); }
void members(auto& visit, Is<Evaluation> auto& v) { visit(v.train, v.cost, v.test); }
void members(auto& visit, Is<Gradient> auto& v) { visit(v.values); }
void members(auto& visit, Is<CheckedParameter> auto& v) { visit(v.index, v.analytic, v.numeric); }
void members(auto& visit, Is<GradientCheck> auto& v) { visit(v.relativeDifference, v.checked, v.rows, v.skipped); }
void members(auto& visit, Is<TrialResult> auto& v) { visit(v.last, v.evaluation); }
void members(auto& visit, Is<Failure> auto& v) { visit(v.message); }
void members(auto& visit, Is<Reply> auto& v) { visit(v.id, v.body); }

class Writer {
 public:
  void operator()(const auto&... values) { (write(values), ...); }
  Packet finish() { return out_.finish(std::move(list_)); }

 private:
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      list_.push_back(std::min(static_cast<double>(value), std::numeric_limits<double>::max()));
    } else if constexpr (!std::is_empty_v<T>) {
      members(*this, value);
    }
  }
  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }
  template <class T>
  void write(const std::vector<T>& values) {
    write(values.size());
    for (const T& value : values) write(value);
  }
  template <class... Types>
  void write(const std::variant<Types...>& value) {
    write(value.index());
    std::visit([this](const auto& held) { this->write(held); }, value);
  }
  template <class T>
  void write(const SharedArray<T>& values) {
    list_.push_back(out_.add(values.template as<std::uint8_t>()));
  }
  void write(const std::string& text) { list_.push_back(text); }
  void write(const Matrix& matrix) { (*this)(matrix.rows(), matrix.columns(), matrix.element(), matrix.bytes()); }
  void write(const Architecture& network) { list_.push_back(toJson(network)); }
  void write(const TrainingSettings& settings) { list_.push_back(toJson(settings)); }

  PacketWriter out_;
  Json list_ = Json::array();
};

class Reader {
 public:
  explicit Reader(const Packet& packet) : list_(Field(packet, "The trainer's message").items()) {}
  void operator()(auto&... values) { (read(values), ...); }

 private:
  const Field& next() {
    require(at_ < list_.size(), "The trainer's message ends too soon.");
    return list_[at_++];
  }
  template <class T>
  T take() {
    T value{};
    read(value);
    return value;
  }

  template <class T>
  void read(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      value = next().number();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      value = static_cast<T>(static_cast<std::int64_t>(std::clamp(next().number(), -9e18, 9e18)));
    } else if constexpr (!std::is_empty_v<T>) {
      members(*this, value);
    }
  }
  template <class T>
  void read(std::optional<T>& value) {
    if (take<bool>()) value = take<T>();
  }
  template <class T>
  void read(std::vector<T>& values) {
    for (int left = take<int>(); left > 0; --left) values.push_back(take<T>());
  }
  template <class... Types>
  void read(std::variant<Types...>& value) {
    int left = next().integer(0, sizeof...(Types) - 1);
    ((left-- == 0 ? void(value = take<Types>()) : void()), ...);
  }
  template <class T>
  void read(SharedArray<T>& values) {
    values = next().bytes().as<T>();
  }
  void read(std::string& text) { text = next().text(); }
  void read(Matrix& matrix) { matrix = Matrix{take<int>(), take<int>(), take<Element>(), take<Bytes>()}; }
  void read(Architecture& network) { network = readArchitecture(next()); }
  void read(TrainingSettings& settings) { settings = readTrainingSettings(next()); }

  std::vector<Field> list_;
  std::size_t at_ = 0;
};

Packet packed(const auto& message) {
  Writer writer;
  writer(message);
  return writer.finish();
}

template <class Message>
Message unpacked(const Packet& packet) {
  Message message;
  Reader{packet}(message);
  return message;
}

}  // namespace

std::span<const Name> namesOf(Stop) {
  static constexpr Name kNames[] = {
      {"done", "Done"}, {"converged", "Converged"}, {"diverged", "Diverged"}, {"paused", "Paused"}};
  return kNames;
}

Packet pack(const Request& request) { return packed(request); }
Packet pack(const Reply& reply) { return packed(reply); }
Request unpackRequest(const Packet& packet) { return unpacked<Request>(packet); }
Reply unpackReply(const Packet& packet) { return unpacked<Reply>(packet); }

}  // namespace thetalab::engine
