"""MCTS in plain Python. `python homework.py [GAMES]` measures it, and `--serve` plays it in the window."""

import math
import random
import sys

from outflank import Position, match, serve, sweep


class Node:
    def __init__(self, position: Position) -> None:
        self.position, self.untried = position, list(position.legal_moves)
        self.children: dict[str, Node] = {}
        self.visits, self.wins = 0, 0.0  # The wins of the side that moved into it.

    def urgency(self, child: "Node", c: float) -> float:
        return child.wins / child.visits + c * math.sqrt(math.log(self.visits) / child.visits)


def iterate(node: Node, c: float) -> str | None:
    """Selects, expands, plays out and backs up. Returns the winner."""
    if node.visits == 0 or node.position.is_over:
        position = node.position
        while not position.is_over:
            position = position.play(random.choice(position.legal_moves))
        winner: str | None = position.winner
    elif node.untried:
        move = node.untried.pop(random.randrange(len(node.untried)))
        winner = iterate(node.children.setdefault(move, Node(node.position.play(move))), c)
    else:
        winner = iterate(max(node.children.values(), key=lambda child: node.urgency(child, c)), c)
    node.visits += 1
    node.wins += 0.5 if winner is None else winner != node.position.turn
    return winner


def mcts(position: Position, c: float = 1.0, iterations: int = 200) -> str:
    root = Node(position)
    for _ in range(iterations):
        iterate(root, c)
    return max(root.children, key=lambda move: root.children[move].visits)


if __name__ == "__main__" and "--serve" in sys.argv:
    serve(mcts)
elif __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    print(sweep(mcts, {"c": [0.1, 1, 10]}, against="squares", games=games))
    print(match(mcts, "--level 2", games=games, report_card=True))
    print(f'To play it: outflank-desktop --opponent "codingame:python {sys.argv[0]} --serve"')
