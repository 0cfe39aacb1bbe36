"""Draws mazes and their decorations, with no library."""

import math
from collections import deque

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
RED, GREEN, BLUE = (255, 0, 0), (0, 160, 0), (0, 0, 255)


def maze(rng, height, width):
    """A maze of rooms, with a gap at the top and one at the bottom."""
    grid = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    grid[1][1] = grid[0][1] = grid[-1][-2] = "."
    stack = [(1, 1)]
    while stack:
        row, col = stack[-1]
        fresh = [(r, c) for r, c in ((row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2))
                 if 0 < r < 2 * height and 0 < c < 2 * width and grid[r][c] == "#"]
        if not fresh:
            stack.pop()
            continue
        r, c = rng.choice(fresh)
        grid[r][c] = grid[(r + row) // 2][(c + col) // 2] = "."
        stack.append((r, c))
    return ["".join(row) for row in grid]


def closed(rows):
    return ["#" * len(rows[0]), *rows[1:-1], "#" * len(rows[0])]


def route(rows, start, goal):
    """The cells of a shortest route, by breadth-first search."""
    before = {goal: None}
    queue = deque([goal])
    while queue:
        row, col = cell = queue.popleft()
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
            if inside and rows[r][c] != "#" and (r, c) not in before:
                before[r, c] = cell
                queue.append((r, c))
    cells = [start]
    while before[cells[-1]]:
        cells.append(before[cells[-1]])
    return cells


class Sheet:
    """Rows of RGB pixels. A box is (top, left, bottom, right), without its bottom and right."""

    def __init__(self, height, width, colour=WHITE):
        self.height, self.width = height, width
        self.pixels = [[colour] * width for _ in range(height)]

    def fill(self, box, colour):
        top, left, bottom, right = box
        left, right = max(left, 0), min(right, self.width)
        for row in self.pixels[max(top, 0):bottom]:
            row[left:right] = [colour] * (right - left)

    def frame(self, box, thickness, colour):
        top, left, bottom, right = box
        for side in ((top, left, top + thickness, right), (bottom - thickness, left, bottom, right),
                     (top, left, bottom, left + thickness),
                     (top, right - thickness, bottom, right)):
            self.fill(side, colour)

    def dot(self, row, col, radius, colour):
        for down in range(-int(radius), int(radius) + 1):
            half = int(math.sqrt(radius * radius - down * down))
            self.fill((row + down, col - half, row + down + 1, col + half + 1), colour)

    def lettering(self, rng, top, left, count, colour):
        """Shapes as large and as close together as small print."""
        for col in range(left, left + 6 * count, 6):
            self.fill((top, col, top + 7, col + 1), colour)
            for row in rng.sample((top, top + 3, top + 6), 2):
                self.fill((row, col, row + 1, col + 4), colour)

    def turn(self, degrees):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        old, middle_y, middle_x = self.pixels, self.height / 2, self.width / 2

        def source(y, x):
            row, col = int(middle_y + cos * y - sin * x), int(middle_x + sin * y + cos * x)
            return old[row][col] if 0 <= row < self.height and 0 <= col < self.width else old[0][0]

        self.pixels = [[source(row - middle_y, col - middle_x) for col in range(self.width)]
                       for row in range(self.height)]

    def photograph(self, rng):
        """The light fades to a half across the sheet, and every pixel is a little off."""
        for row in self.pixels:
            for col, pixel in enumerate(row):
                light, noise = 1 - col / self.width / 2, rng.uniform(0, 16)
                row[col] = tuple(int((20 + 0.85 * value) * light + noise) for value in pixel)

    def ppm(self):
        data = bytes(value for row in self.pixels for pixel in row for value in pixel)
        return b"P6 %d %d 255\n" % (self.width, self.height) + data


class MazeSheet(Sheet):
    """Walls and passages alternate, each with its own width."""

    def __init__(self, rows, wall, passage, margin=0, ink=BLACK, paper=WHITE):
        self.wall, self.passage, self.margin = wall, passage, margin
        super().__init__(self.edge(len(rows)) + margin, self.edge(len(rows[0])) + margin, paper)
        for row, line in enumerate(rows):
            for col, symbol in enumerate(line):
                if symbol == "#":
                    self.fill(self.box((row, col)), ink)

    def edge(self, band):
        return self.margin + band // 2 * (self.wall + self.passage) + band % 2 * self.wall

    def box(self, cell):
        return tuple(self.edge(band + after) for after in (0, 1) for band in cell)

    def centre(self, cell):
        top, left, bottom, right = self.box(cell)
        return (top + bottom) // 2, (left + right) // 2

    def trace(self, cells, colour):
        for first, second in zip(cells, cells[1:]):
            (top, left), (bottom, right) = sorted((self.centre(first), self.centre(second)))
            self.fill((top - 1, left - 1, bottom + 1, right + 1), colour)


def blocks(rows, size, colours):
    """A square of `size` pixels for each symbol, in its colour."""
    sheet = Sheet(size * len(rows), size * len(rows[0]))
    for row, line in enumerate(rows):
        for col, symbol in enumerate(line):
            sheet.fill((row * size, col * size, (row + 1) * size, (col + 1) * size),
                       colours.get(symbol, WHITE))
    return sheet
