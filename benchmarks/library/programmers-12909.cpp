#include <string>
using namespace std;

bool solution(string s) {
    int depth = 0;
    for (char bracket : s) {
        depth += bracket == '(' ? 1 : -1;
        if (depth < 0) return false;
    }
    return depth == 0;
}
