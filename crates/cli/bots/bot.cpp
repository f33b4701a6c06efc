// A bot for `snake auto --bot`: it takes the safe move that comes nearest to the food.
//
// Each line in is the game as JSON. A cell is [row, column], the body is head first, and turn 0
// starts a game. Each line out is one or more of U, D, L and R. Print anything else to stderr.

#include <cctype>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// Every number in the value of one field, in order.
std::vector<int> numbers(const std::string& line, const std::string& field) {
    std::vector<int> found;
    const char* at = line.c_str() + line.find('"' + field + '"') + field.size() + 2;
    while (*at && *at != '"') {
        char* end = const_cast<char*>(at + 1);
        if (std::isdigit(*at)) found.push_back(std::strtol(at, &end, 10));
        at = end;
    }
    return found;
}

char choose(const std::string& line) {
    int width = numbers(line, "width")[0], height = numbers(line, "height")[0];
    bool wrap = line.find("\"wrap\":true") != std::string::npos;
    std::vector<int> body = numbers(line, "body"), food = numbers(line, "food");
    // The cell that the tail is leaving is free.
    std::vector<int> blocked = numbers(line, "walls");
    blocked.insert(blocked.end(), body.begin(), body.end() - 2);

    char best = 'U';
    int nearest = width + height;
    for (char way : {'U', 'D', 'L', 'R'}) {
        int row = body[0] + (way == 'D') - (way == 'U');
        int column = body[1] + (way == 'R') - (way == 'L');
        if (wrap) {
            row = (row + height) % height;
            column = (column + width) % width;
        }
        bool safe = row >= 0 && row < height && column >= 0 && column < width;
        for (size_t i = 0; i < blocked.size(); i += 2) {
            if (blocked[i] == row && blocked[i + 1] == column) safe = false;
        }
        int distance = std::abs(row - food[0]) + std::abs(column - food[1]);
        if (safe && distance < nearest) {
            best = way;
            nearest = distance;
        }
    }
    return best;
}

int main() {
    // std::endl flushes.
    for (std::string line; std::getline(std::cin, line);) std::cout << choose(line) << std::endl;
}
