#include "tests/support/manual.hpp"

#include <regex>
#include <set>

#include "persistence/formats/level_file.hpp"
#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

std::vector<std::string> pages() {
    std::vector<std::string> all{"README.md"};
    for (const fs::directory_entry& page : fs::directory_iterator(source_folder() / "docs")) {
        if (page.path().extension() == ".md") all.push_back("docs/" + page.path().filename().string());
    }
    std::sort(all.begin(), all.end());
    return all;
}

/// A page's shell blocks as one script, without those that build Ludolog or need a photograph.
std::string script_of(const std::string& page) {
    std::string script;
    for (const std::string& block : blocks_of(page, "sh")) {
        if (!block.starts_with("./run") && !block.starts_with("cmake") &&
            block.find("ludolog-scan") == std::string::npos)
            script += block;
    }
    return script;
}

std::vector<std::string> pages_with_commands() {
    std::vector<std::string> all = pages();
    std::erase_if(all, [](const std::string& page) { return script_of(page).empty(); });
    return all;
}

/// Has the files that the manual takes for granted.
class ManualPage : public CliTest, public WithParamInterface<std::string> {
protected:
    ManualPage() {
        const std::vector<fs::path> decks = find_level_files(source_folder() / "samples/duel");
        fs::create_directory_symlink(source_folder() / "samples", folder / "samples");
        fs::copy(decks.at(0), folder / "deck.json");
        fs::copy(decks.at(1), folder / "other.json");
        folder.put("level.json", puzzle_json);
    }
};

TEST_P(ManualPage, ItsCommandsSucceedAndPrintWhatItSays) {
    std::string script = script_of(GetParam());
    const fs::path player = program("ludolog").parent_path() / "../share/ludolog/web/ludolog.js";
    if (script.find("export-web") != std::string::npos && !path_exists(player)) {
        EXPECT_THAT(ludolog("export-web puzzle.json -o page.html").err, HasSubstr("Install Emscripten"));
        GTEST_SKIP() << "This page needs the web player";
    }
    if (script.find("/usr/share") != std::string::npos) {
        const fs::path unpacked = source_folder() / ".cache/debian";
        if (!path_exists(unpacked)) GTEST_SKIP() << "./run test unpacks Debian's layouts into " << unpacked;
        fs::create_directory_symlink(unpacked / "usr", folder / "usr");
        script = std::regex_replace(script, std::regex("/usr/share"), "usr/share");
    }
    const Finished run = shell("export HOME=$PWD GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test\n" + script);
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    const std::vector<std::string> outputs = blocks_of(GetParam(), "text");
    EXPECT_GE(outputs.size(), GetParam() == "docs/tutorial.md" ? 4U : 0U);
    for (const std::string& output : outputs) EXPECT_THAT(run.out, HasSubstr(output));
}

INSTANTIATE_TEST_SUITE_P(Each, ManualPage, ValuesIn(pages_with_commands()));

using Manual = CliTest;

TEST_F(Manual, ListsEveryCommandWithOptionsThatItHas) {
    const std::string page = read_file(source_folder() / "docs/command-line.md");
    const std::size_t start = page.find("## Commands");
    const std::string table = page.substr(start, page.find("## Typed commands") - start);
    const std::regex option("--[a-z-]+");
    std::set<std::string_view> commands;
    for (const std::string_view row : split(table, '\n')) {
        if (!row.starts_with("| `")) continue;
        const std::string_view command = row.substr(3, row.find(' ', 3) - 3);
        const std::string help = ludolog(fmt::format("{} --help", command)).out;
        commands.insert(command);
        for (std::cregex_iterator at(row.begin(), row.end(), option), end; at != end; ++at)
            EXPECT_THAT(help, HasSubstr(at->str())) << command;
    }
    const std::string known = ludolog("nonsense").err;
    for (const std::string_view command : commands) EXPECT_THAT(known, HasSubstr(std::string(command)));
    EXPECT_EQ(std::ssize(commands), std::count(known.begin(), known.end(), ',') + 1) << known;
}

/// As GitHub makes them of a page's headings.
std::vector<std::string> anchors_in(const std::string& text) {
    std::vector<std::string> anchors;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with('#')) continue;
        std::string anchor = lower_case(line.substr(line.find(' ') + 1));
        std::ranges::replace(anchor, ' ', '-');
        std::erase_if(anchor,
                      [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; });
        anchors.push_back(std::move(anchor));
    }
    return anchors;
}

TEST_F(Manual, EveryLinkLeadsToAFileAndAHeading) {
    for (const std::string& page : pages()) {
        const fs::path path = source_folder() / page;
        const std::string text = read_file(path);
        for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            if (link.starts_with("https:")) continue;
            const std::size_t mark = link.find('#');
            const fs::path target = mark == 0 ? path : path.parent_path() / link.substr(0, mark);
            ASSERT_TRUE(path_exists(target)) << page << ": " << link;
            if (mark == std::string::npos) continue;
            EXPECT_THAT(anchors_in(read_file(target)), testing::Contains(link.substr(mark + 1))) << page;
        }
    }
}

}  // namespace

}  // namespace ludolog::test
