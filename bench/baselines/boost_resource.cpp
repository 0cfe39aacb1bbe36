// Baekjoon 2206 and 14442 as Boost's resource-constrained shortest path. Built for bench/ only.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>

#include "judge_map.h"

struct Step {
    int index, breaks;
};
struct Spent {
    int moves, breaks;
    bool operator<(const Spent &o) const {
        return std::tie(moves, breaks) < std::tie(o.moves, o.breaks);
    }
};
using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Step>;
using Edge = Graph::edge_descriptor;

int main() {
    judge_map map = read_judge_map();
    Graph graph(map.size);
    int edges = 0;
    for (uint32_t cell = map.start; cell <= map.goal; cell++)
        for (int step : {1, map.stride, -1, -map.stride})
            if (map.cells[cell] >= '0' && map.cells[cell + step] >= '0')
                add_edge(cell, cell + step, Step{edges++, map.cells[cell + step] - '0'}, graph);
    std::vector<std::vector<Edge>> routes;
    std::vector<Spent> spent;
    boost::r_c_shortest_paths(
        graph, get(boost::vertex_index, graph), get(&Step::index, graph), map.start, map.goal,
        routes, spent, Spent{0, 0},
        [&](const Graph &g, Spent &after, const Spent &before, Edge edge) {
            after = {before.moves + 1, before.breaks + g[edge].breaks};
            return after.breaks <= map.budget;
        },
        [](const Spent &a, const Spent &b) { return a.moves <= b.moves && a.breaks <= b.breaks; });
    printf("%d\n", spent.empty() ? -1 : std::min_element(spent.begin(), spent.end())->moves + 1);
}
