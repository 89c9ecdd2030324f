// Stands in for bits/stdc++.h where the compiler has none.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <compare>
#include <numbers>
#include <ranges>
#include <span>
#endif

#ifdef _LIBCPP_VERSION
// libc++ has a private __gcd that refuses the signed numbers which GNU's accepts.
#define __gcd gcd

// GNU's library has these two, and libc++ has none or has removed it.
#define random_shuffle study_random_shuffle
namespace std {
template <class Integer> constexpr Integer __lg(Integer n) {
    return 63 - __builtin_clzll(static_cast<unsigned long long>(n));
}

template <class Iterator, class Below> void random_shuffle(Iterator first, Iterator last, Below&& below) {
    for (auto count = last - first; count > 1; --count) iter_swap(first + (count - 1), first + below(count));
}

template <class Iterator> void random_shuffle(Iterator first, Iterator last) {
    random_shuffle(first, last, [](long long count) { return rand() % count; });
}
}  // namespace std
#endif
