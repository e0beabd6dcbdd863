"""What a poor camera, in poor light, does to a drawn scene. Each use of a scene gets faults of its own."""

import io

import numpy as np
from PIL import Image, ImageFilter


def photograph(scene: Image.Image, square: int, rng: np.random.Generator) -> np.ndarray:
    """The scene as it comes out of a straightened photo: the same size, as bytes."""
    # A slanting view has fewer pixels along one axis.
    pixels_a_square = np.array([1, rng.uniform(0.6, 1)]) * rng.uniform(20, 46)
    size = np.maximum(rng.permutation(pixels_a_square), 15) * scene.width / square
    if rng.random() < 0.65:
        scene = scene.filter(ImageFilter.GaussianBlur(rng.triangular(0.2, 0.6, 1.9)))
    shot = scene.resize((int(size[0]), int(size[1])), Image.Resampling.BILINEAR)
    light = np.asarray(shot, dtype=np.float32)
    if rng.random() < 0.3:
        light = shake(light, rng.triangular(0.03, 0.08, 0.24) * size.min() * square / scene.width, rng)
    shot = Image.fromarray(expose(light, rng))
    if rng.random() < 0.3:
        shot = shot.filter(ImageFilter.UnsharpMask(rng.uniform(1, 2.5), int(rng.uniform(40, 160)), 0))
    if rng.random() < 0.7:
        jpeg = io.BytesIO()
        shot.save(jpeg, "JPEG", quality=int(rng.uniform(35, 95)))
        shot = Image.open(jpeg)
    return np.asarray(shot.resize(scene.size, rng.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC])))


def shake(light: np.ndarray, length: float, rng: np.random.Generator) -> np.ndarray:
    angle = rng.uniform(0, np.pi)
    shifts = np.rint(np.outer(np.linspace(-0.5, 0.5, 5) * length, [np.sin(angle), np.cos(angle)])).astype(int)
    return sum(np.roll(light, tuple(shift), (0, 1)) for shift in shifts) / len(shifts)


def expose(light: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    saturation = rng.uniform(0.55, 1.2)
    colours = saturation * np.eye(3) + (1 - saturation) / 3
    warmth = rng.normal(0, 0.1)
    cast = np.exp(np.array([warmth, rng.normal(0, 0.04), -warmth]))
    gain = rng.triangular(0.22, 0.9, 1.25)
    haze = rng.triangular(-0.15, 0, 0.35)
    light = light @ (colours * cast * gain * (1 - haze)).astype(np.float32) + np.float32(haze * gain * 200)
    light += (rng.random((*light.shape[:2], 1), dtype=np.float32) - 0.5) * np.float32(rng.triangular(0, 4, 28))
    return light.clip(0, 255).astype(np.uint8)
