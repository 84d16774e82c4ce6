// The library for Python, name for name. The package around it adds arrays, keywords and Ctrl-C.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <longmaze/longmaze.hpp>
#include <mutex>
#include <span>

namespace py = pybind11;
using namespace longmaze;

namespace {

using Released = py::call_guard<py::gil_scoped_release>;

/// A control whose news Python fetches, so that no other thread ever calls into the interpreter.
class Watch : public Control {
 public:
  Watch() {
    on_progress = [this](const Progress& progress) {
      const std::scoped_lock lock(mutex_);
      progress_ = progress;
    };
    on_note = [this](const std::string& note) {
      const std::scoped_lock lock(mutex_);
      notes_.push_back(note);
    };
  }

  std::pair<std::optional<Progress>, std::vector<std::string>> take_news() {
    const std::scoped_lock lock(mutex_);
    return {std::exchange(progress_, {}), std::exchange(notes_, {})};
  }

 private:
  std::mutex mutex_;
  std::optional<Progress> progress_;
  std::vector<std::string> notes_;
};

// Arrays cross as plain buffers, so that the module depends on no version of numpy.
py::bytearray as_bytes(const std::vector<std::uint8_t>& cells) {
  return {reinterpret_cast<const char*>(cells.data()), cells.size()};
}

template <class Value>
std::span<Value> items_of(const py::buffer_info& buffer) {
  if (buffer.ndim != 1 || buffer.format != py::format_descriptor<Value>::format() ||
      (buffer.size > 1 && buffer.strides[0] != sizeof(Value)))
    throw std::invalid_argument("expected a flat array without gaps, of the type " +
                                py::format_descriptor<Value>::format());
  return {static_cast<Value*>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

Puzzle with_walls(const Puzzle& puzzle, const py::buffer& walls) {
  const py::buffer_info held = walls.request();
  const std::span cells = items_of<std::uint8_t>(held);
  return puzzle.with_walls({cells.begin(), cells.end()});
}

void score_many(const Puzzle& puzzle, const py::buffer& walls, const py::buffer& scores, int threads) {
  const py::buffer_info held_walls = walls.request();
  const py::buffer_info held_scores = scores.request(/*writable=*/true);
  const std::span layouts = items_of<std::uint8_t>(held_walls);
  const std::span results = items_of<double>(held_scores);
  if (layouts.size() != results.size() * puzzle.width() * puzzle.height())
    throw std::invalid_argument("the walls must hold one layout for each score");
  const py::gil_scoped_release released;
  puzzle.score_many(layouts.data(), results.size(), results.data(), threads);
}

template <class Value>
using Maybe = std::optional<Value>;
using Text = std::string;
using Texts = std::vector<std::string>;
using Count = std::int64_t;

/// Options are made from their fields, in the order of the header.
void bind_options(py::module_& module) {
  py::class_<RuleSetting>(module, "RuleSetting").def(py::init<Text, Text>());
  py::class_<SearchOptions>(module, "SearchOptions")
      .def(py::init<Maybe<double>, Maybe<Count>, Maybe<double>, Text, Texts, Maybe<Count>, int, int, Text,
                    bool>());
  py::class_<ResumeOptions>(module, "ResumeOptions")
      .def(py::init<Maybe<double>, Maybe<Count>, Maybe<double>, int>());
  py::class_<ProveOptions>(module, "ProveOptions").def(py::init<bool, Count, int, Text>());
  py::class_<OrderOptions>(module, "OrderOptions")
      .def(py::init<Text, Maybe<double>, Maybe<Count>, Count, Text>());
  py::class_<GenerateOptions>(module, "GenerateOptions")
      .def(py::init<double, double, int, double, bool, Maybe<Count>, Maybe<double>, Maybe<Count>>());
  py::class_<CompareOptions>(module, "CompareOptions")
      .def(py::init<Texts, std::vector<Puzzle>, Text, Texts, Maybe<double>, Maybe<Count>, Maybe<double>, int,
                    Count, int, int, Text>());
}

void bind_results(py::module_& module) {
  py::class_<RuleDescription>(module, "RuleDescription")
      .def_readonly("name", &RuleDescription::name)
      .def_readonly("value", &RuleDescription::value)
      .def_readonly("help", &RuleDescription::help)
      .def_readonly("repeats", &RuleDescription::repeats);
  py::class_<Position>(module, "Position")
      .def_readonly("row", &Position::row)
      .def_readonly("column", &Position::column);
  py::class_<Progress>(module, "Progress")
      .def_readonly("seconds", &Progress::seconds)
      .def_readonly("evaluations", &Progress::evaluations)
      .def_readonly("best_score", &Progress::best_score)
      .def_readonly("stage", &Progress::stage)
      .def_readonly("share_done", &Progress::share_done);
  py::class_<Solution>(module, "Solution")
      .def_readonly("best", &Solution::best)
      .def_readonly("score", &Solution::score)
      .def_readonly("upper_bound", &Solution::upper_bound)
      .def_readonly("proven", &Solution::proven)
      .def_readonly("evaluations", &Solution::evaluations)
      .def_readonly("count", &Solution::count);
  py::class_<BuildRound>(module, "BuildRound")
      .def_readonly("towers", &BuildRound::towers)
      .def_readonly("score", &BuildRound::score)
      .def_readonly("entries", &BuildRound::entries);
}

void bind_puzzle(py::module_& module) {
  py::class_<Puzzle>(module, "Puzzle")
      .def_static("box", &Puzzle::box)
      .def_static("read", &Puzzle::read, Released())
      .def_static("parse", &Puzzle::parse, Released())
      .def_static("from_rows", &Puzzle::from_rows)
      .def("with_rules", &Puzzle::with_rules)
      .def("with_walls", with_walls)
      .def("width", &Puzzle::width)
      .def("height", &Puzzle::height)
      .def("description", &Puzzle::description)
      .def("notes", &Puzzle::notes)
      .def("grid", &Puzzle::grid)
      .def("walls", [](const Puzzle& puzzle) { return as_bytes(puzzle.walls()); })
      .def("rocks", [](const Puzzle& puzzle) { return as_bytes(puzzle.rocks()); })
      .def("towers", &Puzzle::towers)
      .def("score", &Puzzle::score, Released())
      .def("failure", &Puzzle::failure, Released())
      .def("lane_scores", &Puzzle::lane_scores, Released())
      .def("routes", &Puzzle::routes, Released())
      .def("report", &Puzzle::report, Released())
      .def("values", &Puzzle::values, Released())
      .def("score_many", score_many)
      .def("search", &Puzzle::search, Released())
      .def("prove", &Puzzle::prove, Released())
      .def("curve", &Puzzle::curve, Released())
      .def("order", &Puzzle::order, Released())
      .def("generate", &Puzzle::generate, Released())
      .def("write", &Puzzle::write, Released())
      .def("exported",
           [](const Puzzle& puzzle, const Text& format) { return py::bytes(puzzle.exported(format)); });
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  bind_options(module);
  bind_results(module);
  bind_puzzle(module);
  py::class_<Control>(module, "Control")
      .def("request_stop", &Control::request_stop)
      .def_readwrite("seconds", &Control::seconds);
  py::class_<Watch, Control>(module, "Watch").def(py::init()).def("take_news", &Watch::take_news);
  py::class_<FlipScorer>(module, "FlipScorer")
      .def(py::init<const Puzzle&>())
      .def("flip", [](FlipScorer& scorer, int row, int column) { scorer.flip({row, column}); })
      .def("move_start", [](FlipScorer& scorer, int row, int column) { scorer.move_start({row, column}); })
      .def("score", &FlipScorer::score)
      .def("puzzle", &FlipScorer::puzzle);
  module.def("known_rules", known_rules)
      .def("version", version)
      .def("resume", resume, Released())
      .def("compare", compare, Released());
}
