import java.util.*;

class Solution {
    boolean solution(String s) {
        Deque<Character> opened = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') opened.push(bracket);
            else if (opened.isEmpty()) return false;
            else opened.pop();
        }
        return opened.isEmpty();
    }
}
