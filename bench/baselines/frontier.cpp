// A plain frontier program on a hash table: frontier count|longest < "N M T" and its rows.
// It sweeps row by row, so the map may be at most 30 wide. Counts wrap at 2^128.
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

using Number = unsigned __int128;
using State = uint64_t;                    // two bits for each edge that crosses the frontier
enum Plug { NONE, OPENS, CLOSES, TO_END }; // TO_END leads back to the start or the goal

static int plug(State state, int at) { return state >> 2 * at & 3; }
static State with(State state, int at, int value) {
    return (state & ~(State{3} << 2 * at)) | State(value) << 2 * at;
}
static int partner(State state, int at) {
    int step = plug(state, at) == OPENS ? 1 : -1;
    for (int depth = 0;; at += step) {
        depth += (plug(state, at) == OPENS) - (plug(state, at) == CLOSES);
        if (!depth) return at;
    }
}

int main(int argc, char **argv) {
    bool counting = argc > 1 && argv[1] == std::string("count");
    int rows, cols;
    long unused;
    std::cin >> rows >> cols >> unused;
    std::vector<std::string> map(rows);
    for (auto &row : map) std::cin >> row;
    auto open = [&](int r, int c) { return r < rows && c < cols && map[r][c] != 'X'; };
    auto merge = [&](Number &into, Number value) {
        into = counting ? into + value : std::max(into, value);
    };
    Number result = 0; // routes, or cells of the longest
    std::unordered_map<State, Number> now{{0, counting}}, next;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            bool is_end = map[r][c] == 'S' || map[r][c] == 'D';
            for (auto [stored, before] : now) {
                State state = c ? stored : stored << 2;
                int left = plug(state, c), up = plug(state, c + 1);
                State rest = with(with(state, c, NONE), c + 1, NONE);
                Number used = before + !counting;
                auto go_on = [&](int value) {
                    if (open(r + 1, c)) merge(next[with(rest, c, value)], used);
                    if (open(r, c + 1)) merge(next[with(rest, c + 1, value)], used);
                };
                auto join_end = [&](int at) {
                    if (plug(state, at) != TO_END)
                        merge(next[with(rest, partner(state, at), TO_END)], used);
                    else if (!rest) merge(result, used);
                };
                if (!left && !up) {
                    if (is_end) {
                        go_on(TO_END);
                        continue;
                    }
                    merge(next[rest], before);
                    if (open(r, c) && open(r + 1, c) && open(r, c + 1))
                        merge(next[with(with(rest, c, OPENS), c + 1, CLOSES)], used);
                } else if (!left || !up) {
                    if (is_end) join_end(left ? c : c + 1);
                    else go_on(left | up);
                } else if (is_end || (left == OPENS && up == CLOSES)) {
                    continue; // a third edge at an end, or a cycle
                } else if (left == TO_END || up == TO_END) {
                    join_end(left == TO_END ? c + 1 : c);
                } else if (left == up) {
                    merge(next[with(rest, partner(state, left == OPENS ? c + 1 : c), left)], used);
                } else {
                    merge(next[rest], used);
                }
            }
            now.swap(next);
            next.clear();
        }
    if (!counting && !result) return !(std::cout << "-1\n");
    std::string digits;
    for (result -= !counting; result || digits.empty(); result /= 10)
        digits.insert(digits.begin(), char('0' + result % 10));
    std::cout << digits << '\n';
}
