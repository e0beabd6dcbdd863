import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { draw, type Random } from '../../../shared/base/random.ts';
import { HOUSE_CODE_LENGTH } from '../../../shared/protocol/limits.ts';

const CONSONANTS = 'BCDFGHJKLMNPQRSTVWXZ'.split('');

// Consonants alone can still spell something that nobody wants on the family's TV.
const RUDE =
  /F[CGKQ]|NG|NZ|SX|JZ|[CK]NT|SHT|[CD]CK|DK|TWT|B?TCH|SLT|WNK|WTF|STF|PRN|PNS|TRD|SPC|SPZ|HNK|WHR|BST|CRP|DMN/;

/** Five different consonants. */
export function newHouseCode(random: Random): string {
  const code = draw(CONSONANTS, HOUSE_CODE_LENGTH, random).join('');
  return RUDE.test(code) ? newHouseCode(random) : code;
}

/** 128 random bits, for a device's token or the owner's secret. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));
}
