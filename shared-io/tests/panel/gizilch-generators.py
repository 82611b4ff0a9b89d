# A generator yields each way to make the lower score, and the higher is tried against each.
import sys

LARGEST_FIRST = True
ONE_ORDER = True


def ways(score, grapes):
    if score == 1:
        yield []
        return
    grapes = [grape for grape in grapes if score % grape == 0]
    for place, grape in enumerate(grapes):
        earlier = [] if ONE_ORDER else grapes[:place]
        for way in ways(score // grape, earlier + grapes[place + 1:]):
            yield way + [grape]


def winner(low, high):
    grapes = sorted(range(2, 101), reverse=LARGEST_FIRST)
    best = high
    for way in ways(low, grapes):
        best = low
        for _ in ways(high, [grape for grape in grapes if grape not in way]):
            return high
    return best


scores = list(map(int, sys.stdin.read().split()))
for pair in zip(scores[::2], scores[1::2]):
    print(winner(min(pair), max(pair)))
