// Runs your class RevolvingDoors, unchanged, on a hundred maps. Put this file beside
// RevolvingDoors.cpp, and type
//
//     g++ selftest.cpp && ./a.out
//
// An older compiler, as on some Macs, needs -std=c++17. On Windows the program is a.exe.
//
// Then drop selftest.txt on mazetrace's page. Your file may have a main of its own, lack its
// includes and print what it likes. Each map is run in a fresh process, as on a judge.

// Not <bits/stdc++.h>, whose many names would clash with yours.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// It all comes before your file, whose macros would change it.
namespace selftest {

using Rows = std::vector<std::string>;
struct Map { Rows rows; long long turns; };
// No program ends with these by chance.
enum Status { PASSED = 71, WRONG = 72, HUNG = 73 };
const int SECONDS = 5;

long long ask(Rows&);
std::vector<Map> suite();

void write(const std::string& text, std::ios::openmode mode = std::ios::app) {
    if (!(std::ofstream("selftest.txt", mode) << text << std::flush)) {
        std::perror("selftest.txt");
        std::exit(2);
    }
}

// The fresh process's whole life.
void run(Map map, const char* nowhere) {
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (!std::freopen(nowhere, stream == stdin ? "r" : "w", stream)) std::_Exit(2);
    }
    long long turns = ask(map.rows);
    write("output\n> " + std::to_string(turns) + "\nfinished\n");
    std::_Exit(turns == map.turns ? PASSED : WRONG);
}

#ifdef _WIN32
int run_apart(const char* self, const Map&, size_t index) {
    return _spawnl(_P_WAIT, self, "selftest", std::to_string(index).c_str(), nullptr);
}
#else
int run_apart(const char*, const Map& map, size_t) {
    if (fork() == 0) {
        // A large local array is no mistake.
        rlimit stack;
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, 100 << 20);
        setrlimit(RLIMIT_STACK, &stack);
        std::signal(SIGALRM, [](int) { std::_Exit(HUNG); });
        alarm(SECONDS);
        run(map, "/dev/null");
    }
    int status = 0;
    wait(&status);
    if (WIFSIGNALED(status)) write("errors\n> " + std::string(strsignal(WTERMSIG(status))) + "\n");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

int run_all(const char* self) {
    write("mazetrace self-test report 1\npuzzle doors\n", std::ios::out);
    size_t tried = 0, passed = 0;
    for (const Map& map : suite()) {
        std::string entry = "\nmap\n";
        for (const std::string& row : map.rows) entry += '"' + row + "\"\n";
        write(entry);
        int status = run_apart(self, map, tried++);
        passed += status == PASSED;
        if (status != PASSED && status != WRONG) write(status == HUNG ? "hung\n" : "crashed\n");
        if (status == HUNG) {
            std::cout << "Your program hung on map " << tried << ", so the test stops there.\n";
            break;
        }
    }
    write("\ndone\n");
    std::cout << passed << " of " << tried << " maps passed.\n";
    if (passed < tried)
        std::cout << "To see why, drop selftest.txt on mazetrace's page, or run: mazetrace check selftest.txt\n";
    return passed < tried;
}

// Each map's rows, and its right answer. A dot is floor.
std::vector<Map> suite() {
    const struct { const char* rows; int turns; } written[] = {
@MAPS@
    };
    std::vector<Map> maps;
    for (const auto& each : written) {
        std::istringstream words(each.rows);
        maps.push_back({{}, each.turns});
        for (std::string row; words >> row; maps.back().rows.push_back(row))
            std::replace(row.begin(), row.end(), '.', ' ');
    }
    return maps;
}

}  // namespace selftest

int main(int count, char** arguments) {
    if (count > 1) selftest::run(selftest::suite().at(std::stoul(arguments[1])), "NUL");
    return selftest::run_all(arguments[0]);
}

using namespace std;
// A main need not return anything, but under another name it would have to.
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main selftest_unused_main
// These are Bessel functions in <cmath>, and common names for coordinates.
#define y0 selftest_y0
#define y1 selftest_y1
#include "RevolvingDoors.cpp"

// On the heap, since the object may be large.
auto selftest::ask(selftest::Rows& selftest_rows) -> decltype(0LL) {
    return (new RevolvingDoors())->turns(selftest_rows);
}
