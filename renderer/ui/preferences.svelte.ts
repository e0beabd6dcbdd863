import { MediaQuery } from 'svelte/reactivity';
import { stored } from './browser.ts';

interface Preferences {
  theme: 'system' | 'light' | 'dark';
  sound: boolean;
  reactions: boolean;
  largeLetters: boolean;
}

const saved = stored<Partial<Preferences>>('device', 'preferences');
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export const preferences: Preferences = $state({
  theme: 'system',
  sound: true,
  reactions: true,
  largeLetters: false,
  ...saved.read(),
});

/** To be run in an effect. */
export function applyPreferences(): void {
  const bySystem = systemIsDark.current ? 'dark' : 'light';
  document.documentElement.dataset.theme = preferences.theme === 'system' ? bySystem : preferences.theme;
  document.documentElement.toggleAttribute('data-large-letters', preferences.largeLetters);
  saved.write({ ...preferences });
}
