# A whole 2048 agent. With rules.py beside it, try: twenty48 autoplay --program "python3 simple.py"

import json
import sys

from rules import board_of, slides

for line in sys.stdin:
    after = slides(board_of(json.loads(line)["board"]))
    # after[move] is the board that a legal move leaves. This agent just keeps the tiles in the bottom left corner.
    move = next(move for move in ["down", "left", "right", "up"] if move in after)
    print(move, flush=True)
