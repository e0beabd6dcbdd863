"""The net. It is fully convolutional: one pass over a board answers for a point at every half square."""

import torch
from torch import nn
from torch.nn import functional as F

STRIDE = 16
TURNS = 4
# The cosine and sine of the way to the nearest tile's middle, across and then down, with a square as a full circle.
# Unlike a distance, this does not jump at the edge between two tiles.
PHASES = 4


def layer(inputs: int, outputs: int, size: int, stride: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - stride) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Net(nn.Module):
    """Takes red, green and blue from 0 to 1. Its channels out are the classes' logits, the turns' logits and the phases."""

    def __init__(self, classes: int):
        super().__init__()
        self.layers = nn.Sequential(
            layer(3, 16, 4, 2),
            layer(16, 40, 4, 2),
            layer(40, 48, 3, 1),
            layer(48, 96, 2, 2),
            layer(96, 96, 3, 1),
            layer(96, 160, 4, 2),
            layer(160, 128, 3, 1),
        )
        self.head = nn.Conv2d(128 + 160, classes + TURNS + PHASES, 1)

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        # Dividing by the brightness nearby takes out the exposure and broad shadows.
        brightness = F.avg_pool2d(pixels, STRIDE).mean(1, keepdim=True)
        brightness = F.avg_pool2d(brightness, 5, 1, 2, count_include_pad=False)
        gain = F.interpolate(1 / (brightness + 0.03), scale_factor=STRIDE, mode="bilinear")
        near = self.layers[:-1](pixels * gain - 1)
        return self.head(torch.cat([near, self.layers[-1](near)], 1))
