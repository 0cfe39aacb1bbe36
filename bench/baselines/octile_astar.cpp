// A* with a binary heap and no corner cutting: octile_astar MAP SCEN prints each cost.
// Built with -DUSE_LIBTCOD it asks libtcod, whose routes may cut corners unless a callback forbids
// it.
#include <cmath>
#include <cstdio>
#include <fstream>
#include <queue>
#include <string>
#include <vector>

static int rows, cols, stride;
static std::vector<char> passable;
static int at(int x, int y) { return (y + 1) * stride + x + 1; }
static bool can_step(int cell, int dx, int dy) {
    return passable[cell + dx + dy * stride] && passable[cell + dx] && passable[cell + dy * stride];
}

#ifdef USE_LIBTCOD
#include <libtcod/path.h>

static float step_cost(int x, int y, int to_x, int to_y, void *) {
    return can_step(at(x, y), to_x - x, to_y - y);
}
static double solve(int x, int y, int goal_x, int goal_y) {
    static TCOD_path_t path = TCOD_path_new_using_function(cols, rows, step_cost, nullptr, M_SQRT2);
    if (!TCOD_path_compute(path, x, y, goal_x, goal_y)) return -1;
    double cost = 0;
    for (int i = 0, next_x, next_y; i < TCOD_path_size(path); i++, x = next_x, y = next_y) {
        TCOD_path_get(path, i, &next_x, &next_y);
        cost += std::hypot(next_x - x, next_y - y);
    }
    return cost;
}
#else
static double solve(int x, int y, int goal_x, int goal_y) {
    static std::vector<double> cost(passable.size());
    static std::vector<int> reached(passable.size()), closed(passable.size());
    static int query;
    std::priority_queue<std::pair<double, int>> heap;
    auto offer = [&](int cell, double so_far) {
        if (reached[cell] == query && cost[cell] <= so_far + 1e-9) return;
        reached[cell] = query, cost[cell] = so_far;
        int dx = std::abs(cell % stride - 1 - goal_x), dy = std::abs(cell / stride - 1 - goal_y);
        double ahead = std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy);
        heap.push({-so_far - ahead * (1 + 1e-9), cell}); // ties go to the cell nearer the goal
    };
    query++;
    offer(at(x, y), 0);
    while (!heap.empty()) {
        int cell = heap.top().second;
        heap.pop();
        if (cell == at(goal_x, goal_y)) return cost[cell];
        if (closed[cell] == query) continue;
        closed[cell] = query;
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                if ((dx || dy) && can_step(cell, dx, dy))
                    offer(cell + dx + dy * stride, cost[cell] + (dx && dy ? M_SQRT2 : 1));
    }
    return -1;
}
#endif

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    std::ifstream map(argv[1]), scenarios(argv[2]);
    std::string word;
    map >> word >> word >> word >> rows >> word >> cols >> word;
    stride = cols + 2;
    passable.resize((rows + 2) * stride);
    for (int y = 0; y < rows && map >> word; y++)
        for (int x = 0; x < cols; x++)
            passable[at(x, y)] = word[x] == '.' || word[x] == 'G' || word[x] == 'S';
    std::getline(scenarios, word);
    for (int x, y, goal_x, goal_y;
         scenarios >> word >> word >> word >> word >> x >> y >> goal_x >> goal_y >> word;)
        std::printf("%.5f\n", solve(x, y, goal_x, goal_y));
}
