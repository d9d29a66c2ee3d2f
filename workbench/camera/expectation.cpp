#include "workbench/camera/expectation.hpp"

namespace ludolog::camera {
namespace {

constexpr int sample_stride = 9;
constexpr std::size_t enough_samples = 40;
constexpr int bright = 235;
constexpr int dim = 190;
/// A table's value for a place that is as bright as in calibration.
constexpr double unchanged = 128;

/// A sheet's value over the calibration's white, and the slide's value there.
struct Sample {
    double ratio = 0;
    int shown = 0;
};

/// The light for each of a slide's values. From a table, since a frame asks for it thousands of times.
double projected_light(int shown) {
    static const std::array<double, 256> table = [] {
        std::array<double, 256> lights{};
        for (std::size_t value = 0; value < lights.size(); ++value)
            lights.at(value) = light_of(static_cast<double>(value) / 255);
        return lights;
    }();
    return table.at(static_cast<std::size_t>(shown));
}

/// One channel's answer to the projector.
struct Tone {
    double gain = 1;
    double ambient = 0;

    double operator()(int shown) const {
        return gain * encoded(ambient + (1 - ambient) * projected_light(shown));
    }
};

std::vector<Sample> samples_of(const Image& sheet, const Image& slide, const Image& white, int channel) {
    std::vector<Sample> samples;
    for (int y = sample_stride / 2; y < sheet.rows; y += sample_stride) {
        for (int x = sample_stride / 2; x < sheet.cols; x += sample_stride)
            samples.push_back(
                {sheet(y, x)[channel] / std::max(1.0, 1.0 * white(y, x)[channel]), slide(y, x)[channel]});
    }
    return samples;
}

Tone tone_of(const std::vector<Sample>& samples, double ambient) {
    // Above the median, since whatever hides the board makes it darker.
    constexpr double clear_of_obstacles = 0.6;
    Tone tone{1, ambient};
    std::array<double, 256> usual{};
    for (std::size_t shown = 0; shown < usual.size(); ++shown)
        usual.at(shown) = tone(static_cast<int>(shown));
    const auto gains_from = [&](int least) {
        std::vector<double> gains;
        for (const auto [ratio, shown] : samples) {
            if (shown >= least) gains.push_back(ratio / usual.at(static_cast<std::size_t>(shown)));
        }
        return gains;
    };
    const std::vector<double> of_bright = gains_from(bright);
    tone.gain = std::max(
        0.05, quantile(of_bright.size() >= enough_samples ? of_bright : gains_from(0), clear_of_obstacles));

    std::vector<double> ambients;
    for (const auto [ratio, shown] : samples) {
        if (shown > dim) continue;
        const double projected = projected_light(shown);
        ambients.push_back((light_of(ratio / tone.gain) - projected) / (1 - projected));
    }
    if (ambients.size() >= enough_samples)
        tone.ambient = std::clamp(quantile(ambients, clear_of_obstacles), 0.02, 0.9);
    return tone;
}

}  // namespace

Image expected_sheet(const Image& sheet, const Image& slide, const Image& white, double ambient) {
    cv::Mat3b table(1, 256);
    for (int channel = 0; channel < 3; ++channel) {
        const Tone tone = tone_of(samples_of(sheet, slide, white, channel), ambient);
        for (int shown = 0; shown < table.cols; ++shown)
            table(0, shown)[channel] = cv::saturate_cast<uchar>(unchanged * tone(shown));
    }
    Image expected;
    cv::LUT(slide, table, expected);
    cv::multiply(expected, white, expected, 1 / unchanged);
    return expected;
}

}  // namespace ludolog::camera
