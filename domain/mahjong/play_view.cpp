#include "domain/mahjong/edit.hpp"
#include "domain/mahjong/play.hpp"

namespace ludolog::mahjong {
namespace {

class EmptyView final : public View {
public:
    void show(std::any /*state*/, std::optional<Millis> /*now*/) override {}
    Scene draw(const Look& /*look*/, Millis /*now*/) const override { return {}; }
    Commands on_pointer(const Pointer& /*pointer*/) override { return {}; }
    std::optional<Commands> on_key(const KeyPress& /*press*/) override { return std::nullopt; }
    std::optional<Box> focus() const override { return std::nullopt; }
};

}  // namespace

std::unique_ptr<View> Play::make_view() {
    return std::make_unique<EmptyView>();
}

std::unique_ptr<View> Edit::make_view() {
    return std::make_unique<EmptyView>();
}

}  // namespace ludolog::mahjong
