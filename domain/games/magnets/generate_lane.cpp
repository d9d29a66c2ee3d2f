#include "domain/games/magnets/generate_lane.hpp"

#include <algorithm>

namespace ludolog::magnets::generation {
namespace {

/// A magnet is stepped on if it fills the first cell of a pit, and climbed if it stands in the way.
constexpr int in_the_floor = -1;
constexpr int in_the_way = 0;

void put_all(Lane& lane, std::initializer_list<Magnet> magnets, int above) {
    for (const Magnet magnet : magnets) lane.put(magnet, 0, above);
}

void put_clouds(Lane& lane, int ahead, int length, int above) {
    for (int column = ahead; column < ahead + length; ++column) lane.put(Block::Cloud, column, above);
}

/// Spikes on the floor or a pit, and then a wall.
void add_moat(Lane& lane, int length, int wall, Random& random) {
    if (one_in(2, random)) return lane.pit(length, wall);
    lane.spikes(length);
    lane.rise(wall);
}

void gap(Lane& lane, Random& random) {
    lane.put(one_in(2, random) ? Magnet::Green : Magnet::Yellow, 0, in_the_floor);
    lane.pit(1);
}

void leap(Lane& lane, Random& random) {
    const int rise = between(-2, 2, random);
    lane.put(Magnet::Red, 0, in_the_floor);
    lane.pit(between(3, 4, random) + (rise < 0 ? 1 : 0) - (rise == 2 ? 1 : 0), rise);
}

void hurdle(Lane& lane, Random& random) {
    const int height = between(0, 1, random);
    lane.put(Magnet::Red, 0, in_the_floor);
    lane.pit(1 + height, height);
    lane.spikes(2 - height);
    lane.rise(-height);
}

void step(Lane& lane, Random& random) {
    lane.put(Magnet::Green, 0, in_the_way);
    if (one_in(2, random)) return lane.pit(1, 1);
    lane.floor(1);
    lane.rise(1);
}

/// From the top of the magnet, the runner falls far enough to clear a spike.
void stile(Lane& lane, Random& random) {
    lane.put(Magnet::Green, 0, in_the_way);
    lane.floor(1);
    lane.spikes(1);
    lane.rise(-between(0, 1, random));
}

void cloud_bridge(Lane& lane, Random& random) {
    const int clouds = between(3, 6, random);
    lane.put(Magnet::Yellow, 0, in_the_floor);
    put_clouds(lane, 1, clouds, in_the_floor);
    lane.pit(1 + clouds);
}

void dash(Lane& lane, Random& random) {
    const int fall = between(1, 3, random);
    lane.put(Magnet::Yellow, 0, in_the_floor);
    lane.pit(between(3, 4, random) + fall / 2, -fall);
}

void ladder(Lane& lane, Random& /*random*/) {
    lane.put(Magnet::Green, 0, in_the_way);
    lane.put(Magnet::Green, 0, in_the_way + 1);
    lane.floor(1);
    lane.rise(2);
}

void vault(Lane& lane, Random& random) {
    const int wall = between(0, 3, random);
    put_all(lane, {Magnet::Green, Magnet::Red}, in_the_way);
    lane.floor(1);
    if (wall == 0) return lane.spikes(3);
    add_moat(lane, wall == 1 ? 3 : between(1, 2, random), wall, random);
}

void long_jump(Lane& lane, Random& random) {
    const int rise = between(-1, 2, random);
    put_all(lane, {Magnet::Red, Magnet::Yellow}, in_the_floor);
    lane.pit(between(6, 7, random) - rise / 2, rise);
}

void sky_bridge(Lane& lane, Random& random) {
    const int clouds = between(3, 4, random);
    put_all(lane, {Magnet::Red, Magnet::Yellow}, in_the_floor);
    put_clouds(lane, 7 - clouds, clouds, 1);
    lane.pit(7, 2);
}

void raised_clouds(Lane& lane, Random& random) {
    const int clouds = between(3, 6, random);
    put_all(lane, {Magnet::Green, Magnet::Yellow}, in_the_way);
    put_clouds(lane, 1, clouds, in_the_way);
    lane.floor(1);
    lane.pit(clouds, 1);
}

void double_jump(Lane& lane, Random& random) {
    const int rise = between(0, 3, random);
    lane.put(Magnet::Red, 0, in_the_floor);
    lane.put(Magnet::Red, rise < 2 ? 4 : 3, rise < 2 ? in_the_floor : 0);
    lane.pit(rise < 2 ? 7 : 6, rise);
}

void high_flight(Lane& lane, Random& random) {
    put_all(lane, {Magnet::Green, Magnet::Red, Magnet::Yellow}, in_the_way);
    lane.floor(1);
    const int length = between(4, 5, random);
    add_moat(lane, length, between(2, 3, random), random);
}

struct Obstacle {
    void (*build)(Lane&, Random&);
    int magnets;
    /// How often it is picked, against the others.
    int weight;
};

constexpr std::array<Obstacle, 14> all_obstacles{{{gap, 1, 1},
                                                  {leap, 1, 5},
                                                  {hurdle, 1, 3},
                                                  {step, 1, 2},
                                                  {stile, 1, 1},
                                                  {cloud_bridge, 1, 4},
                                                  {dash, 1, 2},
                                                  {ladder, 2, 1},
                                                  {vault, 2, 5},
                                                  {long_jump, 2, 3},
                                                  {sky_bridge, 2, 3},
                                                  {raised_clouds, 2, 3},
                                                  {double_jump, 2, 2},
                                                  {high_flight, 3, 3}}};

}  // namespace

void Lane::floor(int length) {
    columns_.insert(columns_.end(), static_cast<std::size_t>(length), {level_, level_});
}

void Lane::spikes(int length) {
    columns_.insert(columns_.end(), static_cast<std::size_t>(length), {level_, level_, true});
}

void Lane::pit(int length, int rise) {
    constexpr int depth = 2;
    const Column column{level_ + std::min(rise, 0) - depth, level_ + std::max(rise, 0), true, true};
    columns_.insert(columns_.end(), static_cast<std::size_t>(length), column);
    level_ += rise;
}

void Lane::append(const Lane& next) {
    for (const Item<Block>& item : next.blocks_) put(item.what, item.column, item.height);
    for (const Item<Magnet>& item : next.magnets_) put(item.what, item.column, item.height);
    for (const Column& column : next.columns_)
        columns_.push_back({column.ground + level_, column.path + level_, column.has_spike, column.is_pit});
    level_ += next.level_;
}

void Lane::put(Block block, int ahead, int above) {
    blocks_.push_back({length() + ahead, level_ + above, block});
}

void Lane::put(Magnet magnet, int ahead, int above) {
    magnets_.push_back({length() + ahead, level_ + above, magnet});
}

std::vector<Lane> obstacles_for(int magnets, Random& random) {
    std::vector<const Obstacle*> lots;
    for (const Obstacle& obstacle : all_obstacles)
        lots.insert(lots.end(), static_cast<std::size_t>(obstacle.weight), &obstacle);
    std::vector<Lane> obstacles;
    while (magnets > 0) {
        std::erase_if(lots, [&](const Obstacle* each) { return each->magnets > magnets; });
        const Obstacle* const drawn = random.pick(lots);
        std::erase(lots, drawn);
        drawn->build(obstacles.emplace_back(), random);
        magnets -= drawn->magnets;
    }
    random.shuffle(obstacles);
    return obstacles;
}

Lane free_run(int length, int& fall, Random& random) {
    constexpr int steepest = 4;
    constexpr int landing = 3;
    Lane run;
    const int stride = std::max(6, 2 * length / (fall + 1));
    for (int terrace = between(2, stride, random); fall > 0 && run.length() + terrace + landing <= length;
         terrace = between(4, stride, random)) {
        const int drop = between(1, std::min(fall, steepest), random);
        fall -= drop;
        run.floor(terrace);
        // The runner flies over what lies at the foot of a drop.
        if (one_in(3, random)) {
            run.pit(1, -drop);
        } else {
            run.rise(-drop);
            if (drop > 1 && one_in(2, random)) run.spikes(1);
        }
    }
    run.floor(length - run.length());
    return run;
}

}  // namespace ludolog::magnets::generation
