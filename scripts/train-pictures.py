#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Makes assets/numbers.weights, the network that reads a tile's number, from boards that it draws itself.

It needs Debian or Ubuntu for the typefaces, and `pip install numpy pillow torch`. docs/pictures.md has the method.
"""

import argparse
import subprocess
import tempfile
from random import Random

import numpy as np
import picture_drawing
import picture_fonts
import torch
from picture_fonts import ROOT
from torch import nn

FORMAT_VERSION = 1
HEIGHT, WIDTH = 20, 48
LARGEST_EXPONENT = 20
EMPTY, FOREIGN = 0, LARGEST_EXPONENT + 1
BATCH = 128


def any_label(rng: Random) -> tuple[str, int]:
    """What to write on a tile, and the class that the network should give it."""
    exponent = rng.choice([rng.randint(1, 7), rng.randint(1, 13), rng.randint(1, 17), rng.randint(1, LARGEST_EXPONENT)])
    digits, roll = str(2**exponent), rng.random()
    if roll < 0.09:
        return rng.choice(["", "", " .", " ·", " -", " 0"]), EMPTY
    if roll < 0.11 and 10 <= exponent < 20:
        return rng.choice([f"{2**exponent // 1024}K", f"{2**exponent // 1000}k", f"{2**exponent:,}"]), exponent
    if roll < 0.82:
        return digits, exponent
    # A near miss is the hardest thing to refuse, and it is also what a half-hidden number looks like.
    at = rng.randrange(len(digits))
    near_miss = rng.choice([digits[:at] + str(rng.randint(0, 9)) + digits[at + 1 :], digits[1:], digits[:-1]])
    letters = "".join(rng.choices("ACEFHJKLMNPRTUVWXYadefhkmnrtuvwxy+?#=%<>", k=rng.randint(1, 3)))
    numbers = [str(rng.randint(1, 9)), str(rng.randint(10, 99)), str(rng.randint(100, 10 ** rng.randint(3, 6)))]
    text = rng.choice([near_miss, near_miss, letters, rng.choice(picture_drawing.WORDS), *numbers])
    is_tile = text.isdigit() and int(text) != 1 and int(text).bit_count() <= 1
    return any_label(rng) if is_tile or not text else (text, FOREIGN)


def examples(boards: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Draws boards, and has the program's own code cut out their numbers, so that training sees what reading will."""
    rng, families = Random(1), picture_fonts.families(picture_fonts.FOR_TRAINING)
    classes: list[int] = []
    command = ["cargo", "run", "--quiet", "--release", "--package", "twenty48-picture", "--example", "pictures"]
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=output) as cutter:
            assert cutter.stdin
            for _ in range(boards):
                labels = [[any_label(rng) for _ in range(4)] for _ in range(4)]
                classes += [kind for row in labels for _, kind in row]
                texts = [[text for text, _ in row] for row in labels]
                drawing = picture_drawing.draw_board(
                    rng, picture_drawing.FOR_TRAINING, families, texts, rng.randint(52, 110), for_training=True
                )
                drawing = picture_drawing.worn(rng, drawing)
                # The lattice finds a tile's sides only roughly.
                slack = (drawing.tiles[0][2] - drawing.tiles[0][0]) * 0.02
                sides = [side + rng.uniform(-slack, slack) for tile in drawing.tiles for side in tile]
                cutter.stdin.write(np.array([*drawing.image.size, len(drawing.tiles), *sides], "<f4").tobytes())
                cutter.stdin.write(drawing.image.convert("RGBA").tobytes())
        output.seek(0)
        inks = [np.frombuffer(output.read(4 * int(np.frombuffer(output.read(4), "<f4")[0])), "<f4") for _ in classes]
    written = [at for at, ink in enumerate(inks) if len(ink)]
    inputs = np.stack([inks[at] for at in written]).reshape(-1, 1, HEIGHT, WIDTH)
    return torch.from_numpy(inputs), torch.tensor([classes[at] for at in written])


def new_network() -> nn.Sequential:
    # Each layer has its window, its inputs, its outputs and its stride.
    hidden = [((4, 4), 1, 24, 2), ((3, 3), 24, 40, 1), ((3, 3), 40, 64, 2), ((3, 3), 64, 96, 1), ((1, 8), 96, 128, 1)]
    layers = []
    for window, inputs, outputs, stride in hidden:
        layers += [nn.Conv2d(inputs, outputs, window, stride, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(128, FOREIGN + 1, 1), nn.Flatten())


def distorted(inputs: torch.Tensor) -> torch.Tensor:
    """Bends the digits a little and changes their weight, which stands in for the typefaces that we lack."""
    count = len(inputs)
    reach = torch.tensor([[0.04, 0.05, 0.03], [0.02, 0.1, 0.08]])
    grid = nn.functional.affine_grid(torch.eye(2, 3) + reach * (2 * torch.rand(count, 2, 3) - 1), inputs.shape, False)
    bends = nn.functional.interpolate(torch.randn(count, 2, 4, 8), (HEIGHT, WIDTH), mode="bilinear")
    grid = grid + bends.permute(0, 2, 3, 1) * torch.tensor([0.015, 0.05]) * torch.rand(count, 1, 1, 1)
    bent = nn.functional.grid_sample(inputs, grid, align_corners=False)
    return bent + (torch.rand(count, 1, 1, 1) * 2 - 1) * bent.clamp(0, 1) * (1 - bent.clamp(0, 1))


def train(inputs: torch.Tensor, classes: torch.Tensor, steps: int) -> nn.Sequential:
    network = new_network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    recent = 0.0
    for step in range(1, steps + 1):
        batch = torch.randint(len(classes), (BATCH,))
        loss = nn.functional.cross_entropy(network(distorted(inputs[batch])), classes[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0
    return network.eval()


def as_file(network: nn.Sequential) -> bytes:
    """The format of crates/picture/src/network.rs, with each normalisation folded into the layer before it."""
    numbers = [torch.tensor([FORMAT_VERSION])]
    for layer, following in zip(network, network[1:], strict=False):
        if isinstance(layer, nn.Conv2d):
            if isinstance(following, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, following)
            weights = layer.weight.detach().permute(2, 3, 1, 0)
            numbers += [torch.tensor([*weights.shape, layer.stride[0]]), weights.flatten(), layer.bias.detach()]
    return bytes(torch.cat([part.float() for part in numbers]).numpy().astype("<f4").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=10000, help="how many boards to draw")
    parser.add_argument("--steps", type=int, default=12000, help=f"how many batches of {BATCH} tiles to learn from")
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    network = train(*examples(arguments.boards), arguments.steps)
    (ROOT / "assets/numbers.weights").write_bytes(as_file(network))


if __name__ == "__main__":
    main()
