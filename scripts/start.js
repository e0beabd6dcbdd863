import { getReady } from './steps.js';

getReady();
await import(new URL('../out/main/cli.js', import.meta.url).href);
