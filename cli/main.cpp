#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return ludolog::cli::run_command_line(argc, argv);
}
