import type { PuzzleKind } from '../../shared/puzzles/constants.ts';
import { housePath, navigate } from '../link/route.svelte.ts';

export function goToDay(date: string, how?: 'replace'): void {
  navigate(housePath(`/puzzles/${date}`), how);
}

export function goToPuzzle(date: string, kind: PuzzleKind): void {
  navigate(housePath(`/puzzles/${date}/${kind}`));
}
