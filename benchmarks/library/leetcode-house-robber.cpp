class Solution {
public:
    int rob(vector<int>& nums) {
        int before_last = 0, last = 0;
        for (int money : nums) {
            int best = max(last, before_last + money);
            before_last = last;
            last = best;
        }
        return last;
    }
};
