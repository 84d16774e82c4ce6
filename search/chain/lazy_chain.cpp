#include "search/chain/lazy_chain.hpp"

#include "core/formats/json.hpp"

namespace longmaze {
namespace {

class LazyChain final : public Strategy {
 public:
  explicit LazyChain(std::function<std::unique_ptr<Strategy>()> make) : make_(std::move(make)) {}

  std::int64_t advance(std::int64_t evaluations) override {
    if (chain_) return chain_->advance(evaluations);
    made();
    return 0;
  }

  Score best_score() const override { return chain_ ? chain_->best_score() : blocked; }
  Scored best() const override { return chain_ ? chain_->best() : Scored(); }
  void adopt(const Scored& better) override {
    if (better.score > made().best_score()) chain_->adopt(better);
  }
  std::optional<Score> bound() const override { return chain_ ? chain_->bound() : std::nullopt; }
  Readings readings() const override { return chain_ ? chain_->readings() : Readings(); }
  Json save() const override { return chain_ ? chain_->save() : Json::object(); }
  void load(const Json& state) override {
    if (state != Json::object()) made().load(state);
  }

 private:
  Strategy& made() {
    if (!chain_) chain_ = make_();
    return *chain_;
  }

  std::function<std::unique_ptr<Strategy>()> make_;
  std::unique_ptr<Strategy> chain_;
};

}  // namespace

std::unique_ptr<Strategy> make_lazy_chain(std::function<std::unique_ptr<Strategy>()> make) {
  return std::make_unique<LazyChain>(std::move(make));
}

}  // namespace longmaze
