# Hands each call a new list of the spare pieces, and keeps a set of the lengths that have failed.
import sys

START_AT_LONGEST = True
LONGEST_FIRST = True
TOO_LONG = True
ONE_ORDER = True
SKIP_EQUAL_PIECES = True
FIRST_PIECE_FAILS = True
EXACT_FIT_FAILS = True


def fill(spare, length, gap, first):
    if gap == 0:
        return not spare or fill(spare, length, length, 0)
    failed = set()
    for place in range(first if ONE_ORDER else 0, len(spare)):
        piece = spare[place]
        if TOO_LONG and piece > gap or SKIP_EQUAL_PIECES and piece in failed:
            continue
        if fill(spare[:place] + spare[place + 1:], length, gap - piece, place):
            return True
        if FIRST_PIECE_FAILS and gap == length or EXACT_FIT_FAILS and gap == piece:
            break
        failed.add(piece)
    return False


numbers = map(int, sys.stdin.read().split())
for count in numbers:
    if count == 0:
        break
    pieces = sorted((next(numbers) for _ in range(count)), reverse=LONGEST_FIRST)
    total = sum(pieces)
    for length in range(max(pieces) if START_AT_LONGEST else 1, total + 1):
        if total % length == 0 and fill(pieces, length, length, 0):
            print(length)
            break
