"""Making a level in the editor's real window, at 1280 x 720, with nothing but mouse and keys."""
from window import wait_for

PALETTE = {"plate": 17, "door": 18, "seesaw": 25}

# From the starter's map on. Its comments are in the file too.
MADE = r"""
................................
..........................A.....
..............$...........A.....
.............---..........A.....
........../#\.............A.G...
........./###\.........../XXXXXX
..S..h../######sssss.pp/XXXXXXXX
XXXXXXXX###########XXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
"""
LEGEND = "\ns = seesaw\nA = door\np = plate opens=A latch\n"


def pixel(x, y):
    """Of a cell of the starter level, as the editor first shows it."""
    return 245 + 32 * x, 496 - 32 * y


def drag(game, *cells):
    game.point(*pixel(*cells[0]))
    game.xdotool("mousedown", 1)
    for cell in cells[1:]:
        game.point(*pixel(*cell))
    game.xdotool("mouseup", 1)


def take(game, name):
    row, column = divmod(PALETTE[name], 3)
    game.click(38 + 64 * column, 80 + 57 * row)


def save(game, saved=None):
    """SDL can lose a Ctrl that comes with the focus, so it is pressed until it has worked."""
    saved = saved or (lambda: "Editing:" in game.title())
    wait_for(lambda: game.press("ctrl+s") or saved(), "the save")


def make_play_and_keep(game):
    """Gives the starter a hill, a seesaw and a wired door, plays it, and keeps the run."""
    game.wait_for_title("Editing")
    game.press("h")
    for stroke in [(8, 2), (10, 4)], [(11, 4)], [(12, 4), (14, 2)]:
        drag(game, *stroke)  # straight ones, as a busy Windows drops the moves between
    take(game, "seesaw")
    drag(game, (15, 2), (19, 2))
    take(game, "door")
    drag(game, (26, 4), (26, 7))
    take(game, "plate")
    drag(game, (21, 2), (22, 2))
    drag(game, (21, 2), (26, 5))
    drag(game, (21, 2))
    game.wait_for_title("Settings")
    game.press("Down", "Down", "Return", "Escape")
    game.wait_for_title("Editing, unsaved")

    game.press("Return")
    game.wait_for_title("Trying")
    game.hold("Right")
    game.wait_for_title("Finished")
    game.release("Right")
    game.press("Escape", "k")
    game.wait_for_title("Editing:")
