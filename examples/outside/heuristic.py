"""Flips cells of a box while the way from its first open cell gets no shorter."""
import json
import random
import sys
import time


def farthest(cells: set[complex], start: complex) -> int:
    layer, unseen, steps = {start}, cells - {start}, -1
    while layer:
        layer = {cell + step for cell in layer for step in (1, -1, 1j, -1j)} & unseen
        unseen, steps = unseen - layer, steps + 1
    return steps


with open(sys.argv[1]) as file:
    rows = json.load(file)["grid"]
random.seed(sys.argv[2])
end = time.monotonic() + float(sys.argv[3])
start, *free = [complex(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
cells, best = set(free), 0
while time.monotonic() < end:
    changed = cells ^ set(random.sample(free, random.randint(1, 2)))
    if (score := farthest(changed, start)) >= best:
        cells, best = changed, score
walls = set(free) - cells
for y, row in enumerate(rows):
    print("".join("W" if complex(x, y) in walls else cell for x, cell in enumerate(row)))
