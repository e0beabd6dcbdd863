"""Trains the net on the scenes in a folder. Usage: train.py FOLDER MODEL.onnx SEED STEPS"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch.nn import functional as F
from torch.optim.lr_scheduler import LambdaLR

from camera import photograph
from muon import Muon
from net import PHASES, STRIDE, TURNS, Net

BATCH = 10
CROP = 160
EMPTY, BLANK, FIRST_LETTER = 0, 1, 2


class Scenes:
    def __init__(self, folder: Path, rng: np.random.Generator):
        shape = json.loads((folder / "shape.json").read_text())
        count, self.side, self.square, self.classes = (shape[key] for key in ("count", "side", "square", "classes"))
        self.pixels = np.memmap(folder / "pixels.bin", np.uint8, "r", shape=(count, self.side, self.side, 4))
        self.tiles = np.fromfile(folder / "tiles.bin", np.float32).reshape(count, -1, 4)
        self.rng = rng

    def batch(self, indexes: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        pictures, tiles = [], self.tiles[indexes]
        for index, its_tiles in zip(indexes, tiles):
            x, y = self.rng.integers(0, self.side - CROP + 1, 2)
            scene = Image.fromarray(self.pixels[index, y : y + CROP, x : x + CROP]).convert("RGB")
            pictures.append(photograph(scene, self.square, self.rng))
            its_tiles[:, :2] -= (x, y)
        return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 255, torch.from_numpy(tiles)


def loss_of(outputs: torch.Tensor, tiles: torch.Tensor, square: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The loss, and the share of upright tiles read rightly. The outermost points see too little, and are left out."""
    outputs = outputs[:, :, 1:-1, 1:-1].flatten(2).transpose(1, 2)
    places = (torch.arange(1, CROP // STRIDE - 1) + 0.5) * STRIDE
    points = torch.cartesian_prod(places, places).flip(1)
    ways = (tiles[:, None, :, :2] - points[None, :, None]) / square
    distance, nearest = (ways.abs().amax(3) + 99 * (tiles[:, None, :, 2] == EMPTY)).min(2)
    tile = tiles.gather(1, nearest[..., None].expand(-1, -1, 4))
    face, turn = tile[..., 2].long(), tile[..., 3].long()
    angle = 2 * torch.pi * (tile[..., :2] - points) / square

    classes, turns, phases = outputs.split([outputs.shape[2] - TURNS - PHASES, TURNS, PHASES], 2)
    classes = classes.log_softmax(2)
    on_tile, central, empty = distance < 0.5, distance < 0.33, distance > 0.62
    readable = central & ((turn == 0) | (face == BLANK))
    lettered = central & (face != BLANK)
    wanted_phases = torch.stack([angle.cos(), angle.sin()], 3).flatten(2)
    loss = (
        F.cross_entropy(classes[readable], face[readable], reduction="sum", label_smoothing=0.005)
        - 0.7 * classes[empty][:, EMPTY].sum()
        # Of a tile that is turned, it need only say that there is a letter, and which way it lies.
        - classes[lettered & ~readable][:, FIRST_LETTER:].logsumexp(1).sum()
        + 0.4 * F.cross_entropy(turns[lettered], turn[lettered], reduction="sum")
        + 0.15 * (phases - wanted_phases)[on_tile].square().sum()
    )
    return loss / (BATCH * 16), (classes[readable].argmax(1) == face[readable]).float().mean()


def train(scenes: Scenes, steps: int) -> Net:
    net = Net(scenes.classes).to(memory_format=torch.channels_last)
    filters = [weight for weight in net.layers.parameters() if weight.dim() == 4]
    others = [weight for weight in net.layers.parameters() if weight.dim() < 4] + list(net.head.parameters())
    optimisers = [Muon(filters, 0.02, 0.9, 0.03), torch.optim.AdamW(others, 5e-3, weight_decay=0.01)]
    schedules = [LambdaLR(each, lambda step: min((step + 1) / 30, 1, 1.3 * (1 - step / steps))) for each in optimisers]
    count = len(scenes.tiles)
    order = np.concatenate([scenes.rng.permutation(count) for _ in range(steps * BATCH // count + 1)])
    recent = []
    for step in range(1, steps + 1):
        pictures, tiles = scenes.batch(order[(step - 1) * BATCH : step * BATCH])
        loss, right = loss_of(net(pictures), tiles, scenes.square)
        net.zero_grad()
        loss.backward()
        for each in optimisers + schedules:
            each.step()
        recent.append((loss.item(), right.item()))
        if step % 200 == 0 or step == steps:
            mean_loss, mean_right = np.nanmean(recent, 0)
            print(f"Step {step}: loss {mean_loss:.3f}, {mean_right:.1%} right, {time.process_time():.0f} s", flush=True)
            recent = []
    return net.eval()


def main(folder: str, model: str, seed: str, steps: str) -> None:
    # With one thread, sums are made in one order, so that a seed gives the same model again.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(int(seed))
    net = train(Scenes(Path(folder), np.random.default_rng(int(seed))), int(steps))
    sides = {2: "height", 3: "width"}
    torch.onnx.export(
        net,
        (torch.zeros(1, 3, CROP, CROP),),
        model,
        input_names=["pixels"],
        output_names=["points"],
        dynamic_axes={"pixels": sides, "points": {2: "rows", 3: "columns"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
