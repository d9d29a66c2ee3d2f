#include "cli/command_line.hpp"
#include "workbench/scan/scan.hpp"

int main(int argc, char** argv) {
    return ludolog::cli::run_program(*ludolog::scan::scan_command(), argc, argv);
}
