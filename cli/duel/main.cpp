#include <csignal>
#include <iostream>
#include <new>

#include <ludolog/oop.hpp>

namespace {

/// As the course numbers them. A shell shows 255, 254 and 253.
enum Exit { GameOver = 0, OutOfMemory = -1, WrongArguments = -2, InvalidConfig = -3 };

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cout << Oop::Interface::ERROR_WRONG_ARGUMENTS << '\n';
        return WrongArguments;
    }
    // A file size limit then fails the journal's write, which is reported, instead of ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
    Oop::Interface io;
    try {
        Oop::Game game(io);
        if (!game.loadConfig(argv[1])) return InvalidConfig;
        game.run();
        return GameOver;
    } catch (const std::bad_alloc&) {
        io.error(Oop::Interface::ERROR_BAD_ALLOC);
        return OutOfMemory;
    }
}
