import * as bottts from '@dicebear/bottts';
import { createAvatar } from '@dicebear/core';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { avatarOfRobot, ROBOTS, type Robot } from '../../shared/protocol/characters.ts';
import { AVATARS, type AvatarId } from '../../shared/protocol/avatars.ts';
import type { Reaction } from '../../shared/protocol/reactions.ts';

/** Where Fluent Emoji's name is not ours. */
const FLUENT_NAMES: Partial<Record<AvatarId, string>> = {
  tiger: 'tiger-face',
  rabbit: 'rabbit-face',
  cat: 'cat-face',
  dog: 'dog-face',
  chick: 'front-facing-baby-chick',
  dragon: 'dragon-face',
  whale: 'spouting-whale',
  monkey: 'monkey-face',
  pig: 'pig-face',
};

const REACTION_PICTURES: Record<Reaction, string> = {
  clap: 'clapping-hands',
  laugh: 'face-with-tears-of-joy',
  wow: 'star-struck',
  hmm: 'thinking-face',
  gasp: 'face-screaming-in-fear',
  love: 'red-heart',
};

/** Every part is named, so that nothing is left to a seed. The colours are pale, to show on any seat's. */
const ROBOT_PARTS: Record<Robot, bottts.Options> = {
  Dot: parts('round01', 'roundFrame01', 'smile01', 'antenna', 'round', 'ffc2d9'),
  Pixel: parts('square01', 'happy', 'smile02', 'antennaCrooked', 'square', 'b6e880'),
  Chip: parts('square02', 'eva', 'smile01', 'bulb01', 'round', '8fdcf5'),
  Tinker: parts('round02', 'bulging', 'smile02', 'lights', 'cables01', 'ffbe70'),
  Widget: parts('square03', 'roundFrame02', 'square01', 'radar', 'antenna01', 'cdb8ff'),
  Gizmo: parts('square04', 'glow', 'bite', 'horns', 'squareAssymetric', 'ff9c8a'),
  Sprocket: parts('round01', 'frame2', 'grill02', 'glowingBulb02', 'cables02', 'd5dee3'),
  Bolt: parts('square01', 'shade01', 'smile01', 'pyramid', 'antenna02', 'ffdf4f'),
};

type Part<Name extends keyof bottts.Options> = Extract<bottts.Options[Name], unknown[]>[number];

function parts(
  head: Part<'face'>,
  eyes: Part<'eyes'>,
  mouth: Part<'mouth'>,
  top: Part<'top'>,
  sides: Part<'sides'>,
  colour: string,
): bottts.Options {
  return { face: [head], eyes: [eyes], mouth: [mouth], top: [top], sides: [sides], baseColor: [colour] };
}

/** Each picture as SVG, by its path among the assets. */
function drawPictures(): Map<string, string> {
  const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
    icons: Record<string, { body: string }>;
  };
  const emoji = (name: string, margin: number): string => {
    const icon = icons[name];
    if (!icon) throw new Error(`Fluent Emoji has no picture for ${name}`);
    const credit = '<!-- Fluent Emoji (c) Microsoft Corporation, MIT License -->';
    const box = [-margin, -margin, 32 + 2 * margin, 32 + 2 * margin].join(' ');
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${credit}${icon.body}</svg>`;
  };
  const robot = (name: Robot): string =>
    createAvatar(bottts, { ...ROBOT_PARTS[name], textureProbability: 0, scale: 84, translateY: -4 }).toString();
  return new Map([
    ...AVATARS.map((avatar) => [`avatars/${avatar}`, emoji(FLUENT_NAMES[avatar] ?? avatar, 5)] as const),
    ...ROBOTS.map((name) => [`avatars/${avatarOfRobot(name)}`, robot(name)] as const),
    ...Object.entries(REACTION_PICTURES).map(([reaction, name]) => [`reactions/${reaction}`, emoji(name, 0)] as const),
  ]);
}

/** One small file for each avatar and reaction, so that a phone fetches only those that it shows, and no library to draw them. */
export function emitAvatars(): Plugin {
  return {
    name: 'emit-avatars',
    generateBundle() {
      for (const [path, source] of drawPictures()) {
        this.emitFile({ type: 'asset', fileName: `assets/${path}.svg`, source });
      }
    },
  };
}
