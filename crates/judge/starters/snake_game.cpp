#include <string>
#include <vector>
using namespace std;

class SnakeGame {
public:
    SnakeGame(int width, int height, vector<vector<int>>& food) {
    }

    int move(string direction) {
        return 0;
    }
};
