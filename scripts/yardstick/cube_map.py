"""How a scene lays out a skybox."""

Vector = tuple[int, int, int]

# For each face: the direction of its centre, and those in which its columns and rows advance.
FACES: dict[str, tuple[Vector, Vector, Vector]] = {
    "front": ((0, 0, -1), (1, 0, 0), (0, 1, 0)),
    "right": ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "back": ((0, 0, 1), (-1, 0, 0), (0, 1, 0)),
    "left": ((-1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "up": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "down": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
}
