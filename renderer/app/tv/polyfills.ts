// What the display uses and Chromium 87 lacks. `scripts/browser-support/tv.test.ts` fails when one is missing here.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';

(AbortSignal as Partial<typeof AbortSignal>).timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

(window as Partial<Window>).reportError ??= (error: unknown) =>
  setTimeout(() => {
    throw error;
  });
