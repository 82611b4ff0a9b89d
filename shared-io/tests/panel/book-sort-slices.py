# Picks three cuts, and builds the next shelf from slices. Both ends of the shelf count as books.
import sys
from itertools import combinations

TOO_MANY_BREAKS = True


def can_sort(shelf, moves):
    breaks = sum(book + 1 != after for book, after in zip(shelf, shelf[1:]))
    if breaks == 0:
        return True
    if moves == 0 or TOO_MANY_BREAKS and breaks > 3 * moves:
        return False
    return any(
        can_sort(shelf[:i] + shelf[j:k] + shelf[i:j] + shelf[k:], moves - 1)
        for i, j, k in combinations(range(1, len(shelf)), 3)
    )


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    count = next(numbers)
    shelf = [0] + [next(numbers) for _ in range(count)] + [count + 1]
    print(next((moves for moves in range(5) if can_sort(shelf, moves)), "5 or more"))
