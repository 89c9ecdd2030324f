#include <vector>
using namespace std;

long long solution(int n, vector<int> times) {
    long long low = 1, high = 1LL * n * times[0];
    while (low < high) {
        long long minutes = (low + high) / 2, served = 0;
        for (size_t i = 0; i < times.size() && served < n; i++) served += minutes / times[i];
        if (served >= n) high = minutes;
        else low = minutes + 1;
    }
    return low;
}
