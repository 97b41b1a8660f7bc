"""Pictures of a numbered puzzle, as another game would draw it."""

import io

from PIL import Image, ImageDraw, ImageFont

from maze_game.importing.screenshot.puzzle import NumberedPuzzle

TILE, MARGIN = 80, 20
NUMBERS = [(0, 0), (0, 2), (0, 4), (1, 3), (1, 1), (2, 0), (2, 2), (3, 4), (3, 1), (4, 0), (4, 4)]
PUZZLE = NumberedPuzzle((5, 5), NUMBERS, [((0, 1), (1, 1)), ((2, 3), (3, 3)), ((3, 2), (4, 2))])


def pixel(row, column):
    return MARGIN + (column + 0.5) * TILE, MARGIN + (row + 0.5) * TILE


def picture_of(puzzle=PUZZLE, labels=None, stroke=((0, 0),), fence_width=12):
    rows, columns = puzzle.size
    image = Image.new("RGB", (columns * TILE + 2 * MARGIN, rows * TILE + 2 * MARGIN), "#f6f6f6")
    draw = ImageDraw.Draw(image)
    for row in range(rows + 1):
        draw.line([pixel(row - 0.5, -0.5), pixel(row - 0.5, columns - 0.5)], "#999", 2)
    for column in range(columns + 1):
        draw.line([pixel(-0.5, column - 0.5), pixel(rows - 0.5, column - 0.5)], "#999", 2)
    draw.line([pixel(*cell) for cell in stroke], "#0a66c2", 50, "curve")
    for (row, column), (y, x) in puzzle.fences:
        draw.line([pixel(y - 0.5, x - 0.5), pixel(row + 0.5, column + 0.5)], "black", fence_width)
    for number, cell in enumerate(puzzle.numbers, 1):
        x, y = pixel(*cell)
        draw.ellipse([x - 25, y - 25, x + 25, y + 25], "black")
        label = (labels or {}).get(number, str(number))
        draw.text((x, y), label, "white", ImageFont.load_default(28), "mm", stroke_width=1)
    return image


def saved(image, kind="PNG"):
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()
