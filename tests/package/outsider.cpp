#include <iostream>
#include <stdexcept>

#include <ludolog/oop.hpp>

int main(int argc, char** argv) {
    Oop::Interface io;
    Oop::Game game(io);
    io.log("RELEASE keeps this quiet.");
    if (argc != 2 || !game.loadConfig(argv[1])) return 1;
    const auto* held = dynamic_cast<const Oop::SpellCard*>(game.getCurrentPlayer().getHandCards().front());
    if (held == nullptr || held->getName() != Oop::Interface::STRING_RELIEF) return 1;
    if (!Oop::SpellCard(Oop::SpellCard::DRACULA).action(game)) return 1;
    std::cout << game.getCurrentPlayer().getLifePoints() << " to " << game.getOpponent().getLifePoints();
    try {
        const Oop::CreatureCard too_dear("Owl", 16, 1, 3, false, false, false);
    } catch (const std::invalid_argument&) {
        std::cout << ", and no Owl for 16";
    }
    return 0;
}
