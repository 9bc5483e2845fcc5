// The cheapest wall by Boost's Boykov-Kolmogorov maximum flow, with each cell split in two, on 4 moves.
// Usage: seal SIDE ROUNDS, with a float for each cell on standard input: its price, -1 if solid, -2 if inside.
// Prints the median milliseconds with the graph's build on an adjacency list, the same on compressed rows, and the cost.
#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <chrono>
#include <cstdio>
#include <vector>

using namespace boost;
constexpr float SOLID = -1, INSIDE = -2;
constexpr double UNLIMITED = 1e15;
static int side, nodes;
static std::vector<float> cells;
static std::vector<int> entries;

/** Gives only open cells nodes. The source is 0 and the sink 1. */
static void numberNodes() {
  nodes = 2;
  entries.assign(cells.size(), -1);
  for (size_t cell = 0; cell < cells.size(); cell++)
    if (cells[cell] >= 0) entries[cell] = nodes, nodes += 2;
}

template <class Visit> static void forEachArc(Visit visit) {
  for (int y = 0, cell = 0; y < side; y++) {
    for (int x = 0; x < side; x++, cell++) {
      const int entry = entries[cell];
      if (entry < 0) continue;
      visit(entry, entry + 1, cells[cell]);
      if (x == 0 || y == 0 || x == side - 1 || y == side - 1) visit(0, entry, UNLIMITED);
      bool touchesInside = false;
      for (int other : {x > 0 ? cell - 1 : -1, x < side - 1 ? cell + 1 : -1, cell - side, y < side - 1 ? cell + side : -1}) {
        if (other < 0 || cells[other] == SOLID) continue;
        if (cells[other] == INSIDE) touchesInside = true;
        else visit(entry + 1, entries[other], UNLIMITED);
      }
      if (touchesInside) visit(entry + 1, 1, UNLIMITED);
    }
  }
}

static double onAdjacencyList() {
  using Edge = adjacency_list_traits<vecS, vecS, directedS>::edge_descriptor;
  struct Arc { double capacity, residual; Edge reverse; };
  numberNodes();
  adjacency_list<vecS, vecS, directedS, no_property, Arc> graph(nodes);
  forEachArc([&](int from, int to, double capacity) {
    const Edge there = add_edge(from, to, graph).first, back = add_edge(to, from, graph).first;
    graph[there] = {capacity, 0, back};
    graph[back] = {0, 0, there};
  });
  return boykov_kolmogorov_max_flow(graph, get(&Arc::capacity, graph), get(&Arc::residual, graph),
                                    get(&Arc::reverse, graph), get(vertex_index, graph), 0, 1);
}

static double onCompressedRows() {
  using Graph = compressed_sparse_row_graph<directedS, no_property, no_property, no_property, unsigned, unsigned>;
  using Edge = graph_traits<Graph>::edge_descriptor;
  numberNodes();
  std::vector<unsigned> next(nodes + 1);
  forEachArc([&](int from, int to, double) { next[from + 1]++, next[to + 1]++; });
  for (int node = 0; node < nodes; node++) next[node + 1] += next[node];
  std::vector<std::pair<unsigned, unsigned>> ends(next[nodes]);
  std::vector<double> capacities(ends.size()), residuals(ends.size());
  std::vector<Edge> reverses(ends.size());
  forEachArc([&](int from, int to, double capacity) {
    const unsigned there = next[from]++, back = next[to]++;
    ends[there] = {from, to};
    ends[back] = {to, from};
    capacities[there] = capacity;
    reverses[there] = Edge(to, back);
    reverses[back] = Edge(from, there);
  });
  Graph graph(edges_are_sorted, ends.begin(), ends.end(), unsigned(nodes), unsigned(ends.size()));
  const auto byEdge = [&](auto &values) { return make_iterator_property_map(values.begin(), get(edge_index, graph)); };
  return boykov_kolmogorov_max_flow(graph, byEdge(capacities), byEdge(residuals), byEdge(reverses),
                                    get(vertex_index, graph), 0, 1);
}

int main(int, char **words) {
  side = atoi(words[1]);
  cells.resize(size_t(side) * side);
  if (fread(cells.data(), sizeof(float), cells.size(), stdin) != cells.size()) return 1;
  double cost = 0;
  for (auto solve : {onAdjacencyList, onCompressedRows}) {
    // On a large map an adjacency list would take gigabytes.
    if (solve == onAdjacencyList && side > 1000) {
      printf("Infinity ");
      continue;
    }
    std::vector<double> times(atoi(words[2]));
    for (double &time : times) {
      const auto start = std::chrono::steady_clock::now();
      cost = solve();
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::sort(times.begin(), times.end());
    printf("%f ", times[times.size() / 2]);
  }
  printf("%.17g", cost);
}
